"""Which constants make a type in the bindings, and what that type and its members are called.

An enum on the line after `typedef int32_t cr_time_kind;` is TimeKind in both languages; after a
uint32_t it is a set of flags. Any other enum is plain numbers. The tables hold the exceptions.
"""

import re
from dataclasses import dataclass, replace
from functools import cache

import headers
from headers import Constant, Enum

INITIALISMS = {"csv", "epd", "fen", "fide", "fshr", "html", "id", "ms", "nag", "pgn", "san", "trf"}
INITIALISMS |= {"gm", "im", "fm", "cm", "wgm", "wim", "wfm", "wcm"}
INITIALISMS |= {"uci", "us", "utf8", "utf16be", "utf16le"}


@dataclass(frozen=True)
class Spelling:
    """The name of a type in each language; empty for plain numbers.

    Attributes:
        flags: Its values are bits, to be combined.
        printed: In Go it prints as the names of its values.
        namer: The C function that names its values, if that is not the type's name and "_name".
        texts: The string of each value, if that is not its name in lower case.
        doc: In place of the header's comment.
    """

    python: str = ""
    go: str = ""
    flags: bool = False
    printed: bool = True
    namer: str = ""
    texts: tuple[str, ...] = ()
    doc: str = ""


def go_options(name: str) -> Spelling:
    """Flags that Python takes as keywords."""
    return Spelling(go=name, flags=True, printed=False)


# By the first constant of the enum. Enums that are given one name make one type.
SPELLINGS = {
    "CLAIM_THREEFOLD": Spelling(
        go="Claims", flags=True, texts=("threefold_repetition", "fifty_moves", "any")
    ),
    "DETAIL_NAME": Spelling(go="Detail"),
    "DIAGRAM_FLIPPED": go_options("DiagramFlags"),
    "DOUBT_MINUTES": Spelling("Doubt", "Doubts", flags=True),
    "FEN_SHREDDER": go_options("FENFlags"),
    "LANGUAGE_ENGLISH": Spelling("Language", "Language", texts=("en", "ru")),
    "LINE_NUMBERED": go_options("LineFlags"),
    "MOVE_CAPTURE": Spelling("Effect", "MoveEffects", flags=True),
    "NO_MOVE": Spelling(doc="A limit of move lists."),
    "NO_SQUARE": Spelling(),
    "NOTE_K_ASSUMED": Spelling("Note", "Notes", flags=True),
    "OK": Spelling("Status", "Status", doc="The cause of a failure, or of a finding in a game."),
    "PAIRING_NO_MOVES": go_options("PairingFlags"),
    "PAIRING_UNPLAYED": go_options("PairingFlags"),
    "PARSE_STRICT": go_options("ParseFlags"),
    "PARTICIPANT_NAME": Spelling(),
    "PGN_AFTER_MOVE": Spelling(go="CommentPlace", printed=False),
    "PGN_END": Spelling("RecordKind", "RecordKind", doc="What a reader has put in a record."),
    "PGN_FIXED_LETTERS": go_options("ReaderFlags"),
    "PGN_MOVE": Spelling("ElementKind", "ElementKind", doc="A kind of item in PGN move text."),
    "PGN_NO_COMMENTS": go_options("ExportFlags"),
    "PGN_TIME_LEFT": Spelling(go="Timing", printed=False),
    "POSITION_CHESS960": go_options("PositionFlags"),
    "PRESET_FIDE": Spelling(),
    "QUICKPLAY_GRANT": Spelling(
        "QuickplayAnswer", "QuickplayAnswer", doc="The arbiter's answer in a quickplay finish."
    ),
    "QUICKPLAY_NONE": Spelling("Quickplay"),
    "RATE_APPROVED": go_options("RateFlags"),
    "REGION_CENTER": Spelling("Region", "Regions", flags=True),
    "REPAIR_SPACING": Spelling("Repair", "Repairs", flags=True, namer="cr_repair_name"),
    "RULE_CATEGORY": Spelling(go="Rule"),
    "SCORE_LOSS": Spelling(go="Hundredths", printed=False),
    "SETTING_SYSTEM": Spelling(go="Setting"),
    "TITLE_NONE": Spelling(
        "Title", "Title", texts=("", "GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM")
    ),
    "WRONG_SETUP": Spelling("WrongStart", "WrongStart"),
}

# Constants that only the bindings themselves use, or that they declare by hand.
INTERNAL = {
    *("OK", "AUTO", "NO_MOVE", "NO_SQUARE", "NO_TIME", "UNRATED", "PRESET_FIDE", "PRESET_ONLINE"),
    *("PGN_END", "PGN_LAST_PLY", "PGN_NEED_INPUT", "PGN_SEEK", "PGN_SEEKABLE"),
    *("PARTICIPANT_NAME", "PARTICIPANT_CLUB", "PARTICIPANT_NATIONAL_ID", "TRF_LENIENT"),
    *("PGN_NO_NODE", "PGN_ROOT_NODE"),
    *("MAX_FEN_SIZE", "MAX_MESSAGE_SIZE", "MAX_MOVE_TEXT_SIZE", "MAX_SVG_SIZE"),
    *("MAX_TIME_TAG_SIZE", "MAX_TIME_TEXT_SIZE"),
}


def camel_case(name: str) -> str:
    """As Go spells it: PGN_NO_NAGS is PGNNoNAGs."""
    words = name.lower().removeprefix("cr_").split("_")
    spelled = (word.upper() if word in INITIALISMS else word.capitalize() for word in words)
    return "".join(spelled).replace("Nags", "NAGs")


def is_none(constant: Constant) -> bool:
    return constant.name.startswith("NO_")


@dataclass(frozen=True)
class Enumeration:
    """The constants of one type, or one enum of plain numbers."""

    spelling: Spelling
    enum: Enum

    @property
    def doc(self) -> str:
        return self.spelling.doc or self.enum.doc

    @property
    def constants(self) -> list[Constant]:
        return [each for each in self.enum.constants if each.name not in INTERNAL]

    @property
    def namer(self) -> str:
        name = self.spelling.namer or f"{self.enum.type}_name"
        return name if name in headers.read().functions else ""

    def member(self, constant: Constant) -> str:
        """Its name without the words that all share: CR_TIME_PER_MOVE is PER_MOVE."""
        names = [each.name for each in self.constants if not is_none(each)]
        prefix = self.enum.type.removeprefix("cr_").upper() + "_"
        if not all(name.startswith(prefix) for name in names):
            prefix = names[0]
            while not all(name.startswith(prefix) and name != prefix for name in names):
                prefix = re.sub(r"[^_]*_?$", "", prefix, count=1)
        return "NONE" if is_none(constant) else constant.name.removeprefix(prefix)

    def text(self, constant: Constant) -> str:
        """Its string. The comment of the namer gives these if it quotes one for each value."""
        texts = self.spelling.texts
        if self.namer and not texts:
            texts = tuple(re.findall(r'"(.*?)"', headers.read().functions[self.namer].doc))
        named = [each for each in self.enum.constants if not is_none(each)]
        for listed in self.enum.constants, named:
            if len(texts) == len(listed) and constant in listed:
                return texts[listed.index(constant)]
        return self.member(constant).lower()


def spelling_of(enum: Enum) -> Spelling:
    first = enum.constants[0].name
    if first.startswith("ERR_"):
        return SPELLINGS["OK"]
    name = camel_case(enum.type)
    python = re.sub(r"[A-Z]{2,}(?![a-z])", lambda capitals: capitals[0].capitalize(), name)
    return SPELLINGS.get(first, Spelling(python, name, flags=enum.base == "uint32_t"))


@cache
def enumerations() -> list[Enumeration]:
    joined: dict[str, Enumeration] = {}
    for enum in headers.read().enums:
        spelling = spelling_of(enum)
        key = spelling.go or enum.constants[0].name
        if key in joined:
            earlier = joined[key].enum
            constants = sorted(
                earlier.constants + enum.constants,
                key=lambda each: headers.read().value(each.expression),
            )
            enum = replace(earlier, constants=constants)
        joined[key] = Enumeration(spelling, enum)
    return list(joined.values())
