/* Every word and sign that a time control may hold. Any other is an error, never skipped. */
#include "../../text/words.h"
#include "tokens.h"

static const struct {
    cri_token_kind kind;
    int32_t value;
    const char *words;
} vocabulary[] = {
    { TOKEN_PLUS, 0, "+ | plus плюс" },
    { TOKEN_SLASH, 0, "/ in within за" },
    { TOKEN_FOR, 0, "for per x × на для" },
    { TOKEN_COMMA, 0, ", ; ( ) [ ] - =" },
    { TOKEN_AND, 0, "& and w и" },
    { TOKEN_COLON, 0, ":" },
    { TOKEN_THEN, 0, "then followed thereafter finally → затем потом далее" },

    { TOKEN_UNIT, 1, "\" ″ ” “ s sec secs second seconds spm сек секунд*" },
    { TOKEN_UNIT, CRI_MINUTE, "' ′ ’ ‘ ` ´ m mn min mins minutes м мин минут минуты минутам*" },
    { TOKEN_ONE_UNIT, CRI_MINUTE, "minute минут*" },
    { TOKEN_UNIT, CRI_HOUR, "h hr hrs hours ч часа часов" },
    { TOKEN_ONE_UNIT, CRI_HOUR, "hour час часу" },
    { TOKEN_UNIT, CRI_DAY, "days д дн дня дней суток" },
    { TOKEN_ONE_UNIT, CRI_DAY, "day день сутки" },
    { TOKEN_UNIT, 7 * CRI_DAY, "weeks недели недель" },
    { TOKEN_ONE_UNIT, 7 * CRI_DAY, "week неделя неделю" },
    /* As German, French, Spanish and Dutch organisers write them in a tag. */
    { TOKEN_UNIT, 1, "sek sekunde sekunden seconde secondes seconden seg segundo segundos" },
    { TOKEN_UNIT, CRI_MINUTE, "minuten minuut minuto minutos" },
    { TOKEN_LETTER_D, 0, "d" },
    { TOKEN_LETTER_ES, 0, "с c" },

    { TOKEN_BONUS, CR_BONUS_INCREMENT, "i inc incr increment* fischer fisher инкремент* фишер*" },
    { TOKEN_BONUS, CR_BONUS_DELAY, "td delay задержк*" },
    { TOKEN_BONUS, CR_BONUS_BRONSTEIN, "b bronstein бронштейн*" },
    { TOKEN_ADDED, 0, "add added adding addition* extra bonus" },
    { TOKEN_ADDED, 0, "доб добав* прибав* дополнительн* приращени* накоплени*" },

    { TOKEN_MOVE, 0, "move moves mov mv mvs ход хода ходов ходы ходу ходе" },
    { TOKEN_REST, 1, "g sd" },
    { TOKEN_REST, 0, "game rest remainder remaining all end finish sudden death ko quickplay" },
    { TOKEN_REST, 0, "gamewith" }, /* as the broadcasts of FIDE's own events have it */
    { TOKEN_REST, 0, "парти* игру игры конца окончани* оставш* остальн* остаток все" },
    { TOKEN_FROM, 0, "from starting beginning commencing start начиная начала со" },
    { TOKEN_AFTER, 0, "after после" },
    { TOKEN_AFTER, 1, "@" },
    { TOKEN_UNTIL, 0, "until till до" },
    { TOKEN_FIRST, 0, "first перв*" },
    { TOKEN_NO, 0, "no without без нет" },
    { TOKEN_DAILY, 0, "daily correspondence переписк* заочн*" },

    { TOKEN_KIND, CR_TIME_UNKNOWN, "? unknown неизвест*" },
    { TOKEN_KIND, CR_TIME_UNLIMITED, "∞ inf infinit* unlimited untimed none неогранич* безлимит*" },
    { TOKEN_KIND, CR_TIME_HOURGLASS, "* hourglass sandclock sandglass песочн*" },

    { TOKEN_HALF, 0, "half пол половин*" },
    { TOKEN_HALF, CRI_MINUTE, "полминуты" },
    { TOKEN_HALF, CRI_HOUR, "полчаса" },
    { TOKEN_NUMBER, CRI_ONE / 4, "¼" },
    { TOKEN_NUMBER, CRI_ONE / 2, "½" },
    { TOKEN_NUMBER, 3 * CRI_ONE / 4, "¾" },
    { TOKEN_NUMBER, 3 * CRI_ONE / 2, "полтор*" },
    { TOKEN_NUMERAL, 0, "zero ноль" },
    { TOKEN_NUMERAL, 1, "one один одна одну одной одному одни" },
    { TOKEN_NUMERAL, 2, "two два две двух двое" },
    { TOKEN_NUMERAL, 3, "three три трех трое" },
    { TOKEN_NUMERAL, 4, "four четыре четырех" },
    { TOKEN_NUMERAL, 5, "five пять пяти" },
    { TOKEN_NUMERAL, 6, "six шесть шести" },
    { TOKEN_NUMERAL, 7, "seven семь семи" },
    { TOKEN_NUMERAL, 8, "eight восемь восьми" },
    { TOKEN_NUMERAL, 9, "nine девять девяти" },
    { TOKEN_NUMERAL, 10, "ten десять десяти" },
    { TOKEN_NUMERAL, 12, "twelve двенадцат*" },
    { TOKEN_NUMERAL, 14, "fourteen четырнадцат*" },
    { TOKEN_NUMERAL, 15, "fifteen пятнадцат*" },
    { TOKEN_NUMERAL, 20, "twenty двадцат*" },
    { TOKEN_NUMERAL, 30, "thirty тридцат*" },
    { TOKEN_NUMERAL, 40, "forty сорок*" },
    { TOKEN_NUMERAL, 50, "fifty пятьдесят" },
    { TOKEN_NUMERAL, 60, "sixty шестьдесят" },
    { TOKEN_NUMERAL, 90, "ninety девяносто" },

    { TOKEN_FILLER, 0, ". « » a an the of to by with at on up is are be will has have get gets" },
    { TOKEN_FILLER, 0, "each every both player players side sides next following further another" },
    { TOKEN_FILLER, 0, "whole entire complete completed made played given allotted onward*" },
    { TOKEN_FILLER, 0,
      "time control controls tc rate play clock clocks limit mode period repeat*" },
    { TOKEN_FILLER, 0, "simple us cumulative st nd rd th fide chess" },
    { TOKEN_FILLER, 0, "standard classic* rapid blitz bullet ultrabullet quick regular" },
    { TOKEN_FILLER, 0, "по в а из кажд* обоим всю" },
    { TOKEN_FILLER, 0, "участник* игрок* соперник* партнер* спортсмен* шахмат*" },
    { TOKEN_FILLER, 0, "следующ* последующ* еще сделанн* дается повтор* прост* го й ого ый ти х" },
    { TOKEN_FILLER, 0, "контрол* врем* часы часами обдумывани* ограничен* лимит* систем* фиде" },
    { TOKEN_FILLER, 0, "классик* классическ* стандарт* рапид быстр* блиц пуля" },
};

bool cri_time_word(const char *word, size_t length, cri_token *token)
{
    for (size_t i = 0; i < sizeof vocabulary / sizeof *vocabulary; i++) {
        if (cri_is_listed(word, length, vocabulary[i].words)) {
            token->kind = vocabulary[i].kind;
            token->value = vocabulary[i].value;
            return true;
        }
    }
    return false;
}
