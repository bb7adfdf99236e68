//! Standard output, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use tempfile::NamedTempFile;

/// The temporary file that was last opened.
static LEFTOVER: Mutex<PathBuf> = Mutex::new(PathBuf::new());

pub enum Output {
    Standard(io::Stdout),
    Terminal(anstream::Stdout),
    /// A device, named pipe or open descriptor, which cannot be replaced.
    Device(File),
    Replacing(NamedTempFile, PathBuf),
}

impl Output {
    pub fn standard() -> Self {
        if io::stdout().is_terminal() {
            Self::Terminal(anstream::stdout())
        } else {
            Self::Standard(io::stdout())
        }
    }

    pub fn file(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return File::options().write(true).open(path).map(Self::Device);
        }
        let target = behind_links(path)?;
        if is_descriptor(&target) {
            return File::options().append(true).open(target).map(Self::Device);
        }
        let create = |path: &Path| File::options().write(true).create_new(true).open(path);
        let folder = target.parent().unwrap_or(&target);
        let temporary = tempfile::Builder::new().prefix(".ninefold-").make_in(folder, create)?;
        existing.map_or(Ok(()), |existing| temporary.as_file().set_permissions(existing.permissions()))?;
        *LEFTOVER.lock().expect("a panic ends the process") = temporary.path().to_owned();
        // Without the handler an interrupted run would only leave the temporary file behind.
        // None is set where a signal is being ignored, so that a run under nohup goes on.
        let _ = ctrlc::try_set_handler(|| {
            let _ = LEFTOVER.lock().map(|path| fs::remove_file(&*path));
            std::process::exit(130);
        });
        Ok(Self::Replacing(temporary, target))
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Terminal(_))
    }

    pub fn has_colour(&self) -> bool {
        matches!(self, Self::Terminal(stream) if stream.current_choice() != anstream::ColorChoice::Never)
    }

    /// Nothing is held back: a program may be waiting for this answer.
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let stream: &mut dyn Write = match self {
            Self::Standard(stream) => stream,
            Self::Terminal(stream) => stream,
            Self::Device(file) => file,
            Self::Replacing(temporary, _) => temporary.as_file_mut(),
        };
        stream.write_all(bytes)?;
        stream.flush()
    }

    /// Puts a file in its place. Dropping the output instead leaves the old file as it was.
    pub fn commit(self) -> io::Result<()> {
        let Self::Replacing(temporary, target) = self else { return Ok(()) };
        temporary.persist(target).map(drop).map_err(|failure| failure.error)
    }

    pub fn is_replacing(&self) -> bool {
        matches!(self, Self::Replacing(..))
    }
}

/// Such a path stands for a file that is already open, perhaps as the shell's `>>log`.
fn is_descriptor(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| fs::canonicalize(folder).ok());
    folder.is_some_and(|folder| folder.starts_with("/proc") || folder.starts_with("/dev/fd"))
}

/// Through a symbolic link it is the file that is written, even if it is not there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Some(target) = fs::read_link(&path).ok().filter(|_| !is_descriptor(&path)) else {
            return Ok(path);
        };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}
