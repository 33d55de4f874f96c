/* With these, a release's pins.inc compiles only while the headers keep its promises. */
#include <chessrules.h>

#define HAS_TYPE(value, type) _Generic(value, type : 1, default : 0)

#define TYPE(name, type) _Static_assert(HAS_TYPE((name)0, type), #name " changed its type");
#define CONSTANT(name, value) _Static_assert(name == value, #name " changed its value");
#define STRUCT(name, size) _Static_assert(sizeof(name) >= size, #name " shrank");
#define FIELD(name, field, offset, pointer)                                                        \
    _Static_assert(offsetof(name, field) == offset, #name "." #field " moved");                    \
    _Static_assert(HAS_TYPE(&((name *)0)->field, pointer), #name "." #field " changed its type");
#define FUNCTION(name, result, ...)                                                                \
    _Static_assert(HAS_TYPE(&name, result(*)(__VA_ARGS__)), #name " changed its signature");
