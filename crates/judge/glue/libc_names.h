/* Included first if a solution fails to compile. It declares some old library functions under
   other names, which leaves their own free for the solution's globals. */
#include "grader.h"

#define access memo_libc_access
#define close memo_libc_close
#define dup memo_libc_dup
#define gamma memo_libc_gamma
#define index memo_libc_index
#define j0 memo_libc_j0
#define j1 memo_libc_j1
#define jn memo_libc_jn
#define link memo_libc_link
#define pause memo_libc_pause
#define pipe memo_libc_pipe
#define read memo_libc_read
#define rindex memo_libc_rindex
#define write memo_libc_write
#define y0 memo_libc_y0
#define y1 memo_libc_y1
#define yn memo_libc_yn

#include <math.h>
#include <string.h>
#include <unistd.h>

#undef access
#undef close
#undef dup
#undef gamma
#undef index
#undef j0
#undef j1
#undef jn
#undef link
#undef pause
#undef pipe
#undef read
#undef rindex
#undef write
#undef y0
#undef y1
#undef yn
