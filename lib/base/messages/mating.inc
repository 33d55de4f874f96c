/* Status names and messages of lib/mating; see message.h. */
PHRASE(MSG_PROOF_MATERIAL,
       "{0} cannot checkmate: there is not enough material",
       "{0} не могут поставить мат: недостаточно материала")
PHRASE(MSG_PROOF_FORCED_LINE,
       "{0} cannot checkmate: the play is forced, and no line leads to such a mate",
       "{0} не могут поставить мат: игра форсированна, и ни один вариант не ведёт к такому мату")
PHRASE(MSG_PROOF_BLOCKADE,
       "{0} cannot checkmate: the position is blocked, and no mate fits on the squares that the "
       "pieces can reach",
       "{0} не могут поставить мат: позиция заблокирована, и на доступных фигурам полях мат "
       "невозможен")
PHRASE(MSG_PROOF_EXHAUSTED_SEARCH,
       "{0} cannot checkmate: a search of every position that can arise found no such mate",
       "{0} не могут поставить мат: полный перебор возможных позиций такого мата не нашёл")
