package main

import (
	"errors"
	"log"
	"net/http"

	cr "example.org/chessrules.git/bindings/go"
)

// A refusal is a failure that the server finds itself. The library words its own.
type refusal struct {
	status           int
	code             string
	english, russian string
}

func (r refusal) Error() string { return r.english }

// because adds a detail that is meant for a programmer, and so is only in English.
func (r refusal) because(detail string) refusal {
	return refusal{r.status, r.code, r.english + ": " + detail, r.russian + ": " + detail}
}

var (
	errBadRequest = refusal{http.StatusBadRequest, "bad_request",
		"the request is not the JSON object that this route takes", "запрос не является ожидаемым объектом JSON"}
	errUnknownAction = refusal{http.StatusBadRequest, "unknown_action",
		"the actions are move, offer, accept, decline, claim, resign, abort and berserk",
		"возможные действия: move, offer, accept, decline, claim, resign, abort и berserk"}
	errWrongSecret = refusal{http.StatusForbidden, "wrong_secret",
		"this is not the link of a player of this game", "это не ссылка участника этой партии"}
	errNotFound = refusal{http.StatusNotFound, "not_found",
		"there is no such game or page", "такой партии или страницы нет"}
	errOutdated = refusal{http.StatusConflict, "outdated",
		"the position has changed since this was sent", "пока запрос шёл к серверу, позиция изменилась"}
	errTooLarge = refusal{http.StatusRequestEntityTooLarge, "too_large",
		"the request is too large", "запрос слишком велик"}
	errLongName = refusal{http.StatusUnprocessableEntity, "long_name",
		"a name has at most 80 characters", "имя не может быть длиннее 80 знаков"}
	errNotYourTurn = refusal{http.StatusUnprocessableEntity, cr.ErrNotYourTurn.String(),
		"it is your opponent's move", "сейчас ход соперника"}
	errTooManyOffers = refusal{http.StatusTooManyRequests, "too_many_offers",
		"too many offers and claims; play on first", "слишком много предложений и требований ничьей; продолжайте игру"}
	errInternal = refusal{http.StatusInternalServerError, "internal",
		"the server failed; its log says why", "сбой на сервере; причина записана в его журнале"}
	errNotStored = refusal{http.StatusInternalServerError, "internal",
		"the server could not store this, so it has not happened; try again",
		"сервер не смог это сохранить, поэтому ничего не изменилось; попробуйте ещё раз"}
	errUnconfirmed = refusal{http.StatusServiceUnavailable, "unconfirmed",
		"the server cannot yet tell whether the last action was stored; the clocks stand until it can",
		"сервер пока не знает, сохранилось ли последнее действие; часы стоят, пока он это не выяснит"}
)

// refusalFor says how a client is told of an error, and logs one that he is not to see.
func refusalFor(r *http.Request, err error) refusal {
	var ruled *cr.Error
	if errors.As(err, &ruled) && ruled.Code != cr.ErrNoMemory {
		return refusal{http.StatusUnprocessableEntity, ruled.Code.String(), ruled.Error(), ruled.Message(cr.LanguageRussian)}
	}
	reason := errInternal
	if !errors.As(err, &reason) {
		log.Printf("%s %q: %v", r.Method, r.URL.Path, err)
	}
	return reason
}

func (r refusal) body(language cr.Language) map[string]string {
	message := r.english
	if language == cr.LanguageRussian {
		message = r.russian
	}
	return map[string]string{"error": r.code, "message": message}
}
