/* Both the contest's header and the C library's go by this name, so this is both. */
#include "grader.h"

/* For memset and the like, but without taking `index`, which the contest's header left free. */
#ifndef index
#define index memo_libc_index
#include <string.h>
#undef index
#endif
