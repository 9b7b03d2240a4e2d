//! The other programs that tests need.

use std::process::Command;

use xtask_shell::{Outcome, is_installed, is_root, pgbouncer, postgres_folder, root, run};

struct Need {
    name: &'static str,
    is_met: fn() -> bool,
    /// Debian's.
    packages: &'static str,
    /// What the names of the tests that need it hold, if the rest can run without it.
    tests: Option<&'static str>,
}

const NPM: Need =
    Need { name: "npm", is_met: || is_installed(NPM_PROGRAM), packages: "npm", tests: None };
const NPM_PROGRAM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

const FOR_TESTS: [Need; 5] = [
    NPM,
    Need {
        name: "Chromium",
        is_met: || {
            ["chromium-headless-shell", "chromium"].into_iter().any(is_installed)
                || std::env::var_os("CHROMIUM").is_some()
        },
        packages: "chromium-headless-shell",
        tests: None,
    },
    Need {
        name: "Xvfb, xdotool, openbox, setxkbmap and ALSA",
        is_met: || {
            let all = ["Xvfb", "xdotool", "openbox", "setxkbmap", "aplay"];
            !cfg!(target_os = "linux") || all.into_iter().all(is_installed)
        },
        packages: "xvfb libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 xdotool openbox \
                   x11-xkb-utils alsa-utils",
        tests: Some("x11::"),
    },
    Need {
        name: "PostgreSQL",
        is_met: || postgres_folder().is_some(),
        packages: "postgresql",
        tests: Some("postgres"),
    },
    Need {
        name: "PgBouncer",
        is_met: || pgbouncer().is_some(),
        packages: "pgbouncer",
        tests: Some("pgbouncer"),
    },
];

/// Installs those that are missing, where that takes no one's password: as root on Debian and its
/// kin. Elsewhere the step that needs one says so.
fn install(needs: &[Need]) -> Outcome {
    let missing = needs.iter().filter(|need| !(need.is_met)());
    let packages: Vec<&str> = missing.flat_map(|need| need.packages.split(' ')).collect();
    if !packages.is_empty() && is_root() && is_installed("apt-get") {
        println!("Installing {}", packages.join(", "));
        run(Command::new("apt-get").args(["update", "-qq"]))?;
        run(Command::new("apt-get")
            .env("DEBIAN_FRONTEND", "noninteractive")
            .args(["install", "-y", "-qq", "--no-install-recommends"])
            .args(packages))?;
    }
    run(&mut npm("ci --silent --no-audit --no-fund"))
        .map_err(|error| format!("{error}\nThis needs Node.js 20 or later, with npm.").into())
}

pub fn install_for_lints() -> Outcome {
    install(&[NPM])
}

pub fn install_for_tests() -> Outcome {
    install(&FOR_TESTS)
}

/// In the browser edition's folder.
pub fn npm(words: &str) -> Command {
    let mut npm = Command::new(NPM_PROGRAM);
    npm.args(words.split(' ')).current_dir(root().join("crates/web"));
    npm
}

/// The arguments that leave out the tests whose programs are missing.
pub fn skips() -> Result<Vec<&'static str>, String> {
    skips_for(FOR_TESTS.iter().filter(|need| !(need.is_met)()), std::env::var_os("CI").is_some())
}

fn skips_for<'a>(
    missing: impl Iterator<Item = &'a Need>,
    is_ci: bool,
) -> Result<Vec<&'static str>, String> {
    let mut skips = Vec::new();
    for Need { name, packages, tests, .. } in missing {
        let Some(tests) = tests else { continue };
        let lack = format!("tests that need {name}. On Debian, install: {packages}");
        if is_ci {
            return Err(format!("CI may not leave out the {lack}"));
        }
        println!("Leaving out the {lack}");
        skips.extend(["--skip", tests]);
    }
    Ok(skips)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_program_skips_its_tests_but_fails_under_ci() {
        let missing = || FOR_TESTS.iter().filter(|need| need.name == "PostgreSQL");
        assert_eq!(skips_for(missing(), false), Ok(vec!["--skip", "postgres"]));
        assert!(skips_for(missing(), true).is_err_and(|error| error.contains("PostgreSQL")));
        assert_eq!(skips_for([].iter(), true), Ok(Vec::new()));
    }
}
