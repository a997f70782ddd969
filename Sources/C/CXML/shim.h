#include <libxml/xmlversion.h>

// The system's ICU headers clash with Foundation's copy. Leaving them out hides only the last two fields of
// xmlCharEncodingHandler, which is never allocated or read here.
#undef LIBXML_ICU_ENABLED

#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <libxml/HTMLparser.h>
