//! Packs the program's table of relocations, where the C library can read that. Unpacked, it is over
//! a megabyte that every start must load.

use std::env;
use std::process::Command;

/// This machine's, if that is what the program is built for.
fn glibc_version() -> Option<(u32, u32)> {
    let target = env::var("TARGET").ok().filter(|target| target.ends_with("linux-gnu"))?;
    env::var("HOST").ok().filter(|host| *host == target)?;
    let answer = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout;
    let (major, minor) =
        str::from_utf8(&answer).ok()?.trim().strip_prefix("glibc ")?.split_once('.')?;
    Some((major.parse().ok()?, minor.parse().ok()?))
}

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if glibc_version() >= Some((2, 36)) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}
