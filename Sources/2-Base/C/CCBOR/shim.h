#include <cbor.h>

// Swift takes a C global for shared mutable state.
static inline struct cbor_callbacks colletta_cbor_callbacks(void) { return cbor_empty_callbacks; }
