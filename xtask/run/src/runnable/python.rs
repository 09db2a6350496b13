//! Python, which imports whatever lies beside a program.

use crate::paths::name_of;
use crate::process::Launch;
use crate::runnable::source::{run_tool, SourceCode};
use anyhow::{ensure, Result};
use std::path::{Path, PathBuf};

/// Finds syntax errors without leaving a cache. It also tells the real interpreter, since a launcher can be slow.
const CHECK: &str = "import sys
if sys.path[0] == '':
    del sys.path[0]
sys.stdout.buffer.write(sys.executable.encode())
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub fn prepare(source: &SourceCode, here: &Path, folder: &Path) -> Result<Launch> {
    let file = source.in_utf8(folder)?;
    let check = source.tool(source.language.tools())?.with_arguments(&["-c", CHECK]).with_arguments(&[&file]);
    let run = run_tool(&check, here)?;
    let interpreter = PathBuf::from(&*String::from_utf8_lossy(&run.stdout));
    ensure!(interpreter.is_file(), "{} needs Python 3, which cannot start\n{}", source.name, run.describe_ending());
    if !run.succeeded() {
        return Err(source.compile_error(&name_of(&file), &run));
    }
    Ok(Launch::executable(interpreter).with_arguments(&["-B".as_ref(), file.as_path()]))
}
