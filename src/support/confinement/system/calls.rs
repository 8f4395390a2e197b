//! The system calls that a confined program can make. Any other fails as if the kernel lacked it.

use std::collections::BTreeMap;
use std::env::consts::ARCH;

use anyhow::Result;
use libc::*;
use seccompiler::SeccompCmpOp::{Eq, Le, MaskedEq};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// Landlock decides which paths these reach.
#[rustfmt::skip]
const FOR_ALL: &[c_long] = &[
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_dup, SYS_dup3, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_faccessat2,
    SYS_readlinkat, SYS_getdents64, SYS_getcwd,
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise,
    SYS_execve, SYS_exit, SYS_exit_group, SYS_futex, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_restart_syscall,
    SYS_clock_gettime, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday, SYS_setitimer, SYS_times,
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getrandom, SYS_getrusage, SYS_sysinfo, SYS_uname, SYS_sched_getaffinity, SYS_sched_yield,
];
/// Not `setsid` or `setpgid`: whatever a tool starts stays in its group, and dies with it.
#[rustfmt::skip]
const FOR_TOOLS: &[c_long] = &[
    SYS_clone, SYS_wait4, SYS_waitid, SYS_pipe2, SYS_ppoll, SYS_pselect6, SYS_rt_sigsuspend,
    SYS_chdir, SYS_fchdir, SYS_umask, SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_ftruncate,
];

/// Their older forms, which only x86-64 has.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: [&[c_long]; 2] = [
    &[SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_dup2, SYS_time, SYS_arch_prctl],
    &[SYS_fork, SYS_vfork, SYS_pipe, SYS_poll, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename, SYS_renameat],
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: [&[c_long]; 2] = [&[], &[]];

pub fn filter(is_tool: bool) -> Result<BpfProgram> {
    let mut allowed = [FOR_ALL, OLDER[0]].concat();
    if is_tool {
        allowed.extend([FOR_TOOLS, OLDER[1]].concat());
    }
    let mut rules = BTreeMap::from_iter(allowed.into_iter().map(|call| (call, Vec::new())));
    rules.insert(SYS_openat, opening(2)?);
    #[cfg(target_arch = "x86_64")]
    rules.insert(SYS_open, opening(1)?);
    // Not F_SETOWN, which aims a signal at another process.
    let descriptors = [(1, Le, F_SETFL), (1, Eq, F_DUPFD_CLOEXEC)];
    rules.insert(SYS_fcntl, any_of(&descriptors)?);
    // `ProcessGroup` asks for this last.
    let dying_with_us = all_of(&[(0, Eq, PR_SET_PDEATHSIG), (1, Eq, SIGKILL)])?;
    rules.insert(SYS_prctl, vec![dying_with_us]);
    // It may read a limit, and set only that of its own stack, as compilers do.
    let reading = SeccompCondition::new(2, SeccompCmpArgLen::Qword, Eq, 0)?;
    let own_stack = all_of(&[(0, Eq, 0), (1, Eq, RLIMIT_STACK as c_int)])?;
    rules.insert(
        SYS_prlimit64,
        vec![SeccompRule::new(vec![reading])?, own_stack],
    );

    let (otherwise, if_listed) = (SeccompAction::Errno(ENOSYS as u32), SeccompAction::Allow);
    Ok(SeccompFilter::new(rules, otherwise, if_listed, ARCH.try_into()?)?.try_into()?)
}

/// An argument's place, and what it is compared with.
type Test = (u8, SeccompCmpOp, c_int);

/// `O_TRUNC` would empty a file that is opened only to be read.
fn opening(flags: u8) -> Result<Vec<SeccompRule>> {
    let mode = || MaskedEq(O_ACCMODE as u64);
    any_of(&[
        (flags, MaskedEq(O_TRUNC as u64), 0),
        (flags, mode(), O_WRONLY),
        (flags, mode(), O_RDWR),
    ])
}

fn any_of(tests: &[Test]) -> Result<Vec<SeccompRule>> {
    tests.chunks(1).map(all_of).collect()
}

fn all_of(tests: &[Test]) -> Result<SeccompRule> {
    let conditions = tests.iter().cloned().map(|(place, comparison, value)| {
        SeccompCondition::new(place, SeccompCmpArgLen::Dword, comparison, value as u64)
    });
    Ok(SeccompRule::new(conditions.collect::<Result<_, _>>()?)?)
}
