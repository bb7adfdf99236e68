//! What goes to standard error, and the exit status.

use anstyle::AnsiColor;
use ninefold::{ReadError, Status};
use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::process::{ExitCode, Termination};

/// The worst thing that has happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Fine = 0,
    NotUnique = 1,
    Failed = 2,
}

impl From<Status> for Exit {
    fn from(status: Status) -> Self {
        if status == Status::Unique { Self::Fine } else { Self::NotUnique }
    }
}

impl Termination for Exit {
    fn report(self) -> ExitCode {
        (self as u8).into()
    }
}

/// An error as users see it: where, what, and what next.
pub fn error(place: impl Display, cause: impl Display, help: Option<&str>) -> String {
    let (red, cyan) = (AnsiColor::Red.on_default().bold(), AnsiColor::Cyan.on_default());
    let help = help.map(|help| format!("  {cyan}help:{cyan:#} {help}\n")).unwrap_or_default();
    format!("{red}error:{red:#} {place}: {cause}\n{help}")
}

/// An error that ends the run before it has begun.
pub fn refuse(place: impl Display, cause: impl Display, help: Option<&str>) -> Exit {
    show(&error(place, cause, help));
    Exit::Failed
}

pub fn warn(text: impl Display) {
    let yellow = AnsiColor::Yellow.on_default().bold();
    show(&format!("{yellow}warning:{yellow:#} {text}\n"));
}

pub fn read_error(source: &str, problem: &ReadError) -> String {
    let line = problem.line().map(|line| format!(":{line}")).unwrap_or_default();
    error(format_args!("{source}{line}"), problem.cause(), problem.help())
}

pub fn show(message: &str) {
    let stderr = std::io::stderr();
    let coloured = anstream::AutoStream::choice(&stderr) != anstream::ColorChoice::Never;
    // There is nowhere left to report a failure of standard error.
    let _ = if coloured {
        anstream::stderr().write_all(message.as_bytes())
    } else {
        stderr.lock().write_all(anstream::adapter::strip_str(message).to_string().as_bytes())
    };
}

/// A reader that has closed the pipe has all it wants, so that is no failure.
pub fn write_failed(target: impl Display, problem: &std::io::Error, so_far: Exit) -> Exit {
    if problem.kind() == ErrorKind::BrokenPipe {
        return so_far;
    }
    show(&error(target, format_args!("cannot write: {problem}"), None));
    Exit::Failed
}
