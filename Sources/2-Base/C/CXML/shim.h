#include <libxml/xmlversion.h>

// The system's ICU headers clash with Foundation's copy. Leaving them out hides only the last two fields of
// xmlCharEncodingHandler, which is never allocated or read here.
#undef LIBXML_ICU_ENABLED

#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <libxml/HTMLparser.h>

static inline void colletta_xml_ignore(void *context, const char *format, ...) {}

// Whatever a parser's options say, libxml2 prints faults of encoding to standard error. The setting is per thread.
static inline void colletta_xml_silence(void) { xmlSetGenericErrorFunc(NULL, colletta_xml_ignore); }
