//! The one copy of the tables in a process, and when it is built.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;
use std::{process, thread};

use once_cell::race::OnceBox;

use super::tables::Tables;

/// This many searches take about as long as building the tables, which most processes are spared.
const QUERIES_WITHOUT_TABLES: u32 = 4096;

static TABLES: OnceBox<Tables> = OnceBox::new();

/// The process whose thread is building them.
///
/// A lock would stay locked for ever in a child forked during the build. A child that finds
/// another process's id here knows that nobody is building, and starts again.
static BUILDER: AtomicU32 = AtomicU32::new(0);

static QUERIES: AtomicU32 = AtomicU32::new(0);

/// The tables, built by the first caller while any others wait.
pub(super) fn tables() -> &'static Tables {
    loop {
        if let Some(tables) = TABLES.get() {
            return tables;
        }
        let this_process = process::id();
        if BUILDER.swap(this_process, Relaxed) != this_process {
            return TABLES.get_or_init(|| Box::new(Tables::new()));
        }
        thread::sleep(Duration::from_micros(200));
    }
}

/// The tables, unless so little has been asked that they would not pay.
#[inline]
pub(super) fn tables_if_worthwhile() -> Option<&'static Tables> {
    TABLES.get().or_else(|| (QUERIES.fetch_add(1, Relaxed) >= QUERIES_WITHOUT_TABLES).then(tables))
}
