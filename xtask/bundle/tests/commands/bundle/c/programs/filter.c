/* Runs a static program, and kills it at any system call that a plain one with malloc, scanf and printf does not make. */

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#define ALLOW(call) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, 0, 1), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)

static struct sock_filter rules[] = {
    BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
    /* The C library's start. */
    ALLOW(execve), ALLOW(arch_prctl), ALLOW(getrandom), ALLOW(mprotect), ALLOW(prlimit64), ALLOW(readlink),
    ALLOW(readlinkat), ALLOW(rseq), ALLOW(set_robust_list), ALLOW(set_tid_address), ALLOW(uname),
    /* Its heap, its streams and its end. */
    ALLOW(brk), ALLOW(mmap), ALLOW(munmap), ALLOW(fstat), ALLOW(newfstatat), ALLOW(lseek), ALLOW(read), ALLOW(write),
    ALLOW(exit_group),
    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS),
};

int main(int count, char **arguments) {
    struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    if (count != 2 || prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)) return 1;
    if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter)) return 1;
    return execv(arguments[1], arguments + 1);
}
