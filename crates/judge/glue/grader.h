/* The task's two functions. The judge includes this before every solution. */
#ifndef MEMO_GRADER_H
#define MEMO_GRADER_H

#ifdef __cplusplus
extern "C" {
#endif

void play(void);
char faceup(int);

#ifdef __cplusplus
}
#endif

#endif
