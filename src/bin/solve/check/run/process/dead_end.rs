//! A proxy that passes nothing on, so that a program cannot submit its answer to a trial.
//!
//! We hold the port ourselves, as any other might belong to a real proxy.

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

pub(super) struct DeadEnd {
    url: String,
    was_tried: Arc<AtomicBool>,
}

impl DeadEnd {
    pub(super) fn open() -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let url = format!("http://{}", listener.local_addr()?);
        let was_tried = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&was_tried);
        // Each connection is closed at once, so that the program does not wait.
        let hang_up =
            move || listener.incoming().for_each(|_call| flag.store(true, Ordering::SeqCst));
        thread::Builder::new().spawn(hang_up)?;
        Ok(Self { url, was_tried })
    }

    /// Makes this the proxy of a command, for every host.
    pub(super) fn impose_on(&self, command: &mut Command) {
        for name in ["http_proxy", "https_proxy", "all_proxy"] {
            command.env(name, &self.url).env(name.to_uppercase(), &self.url);
        }
        command.env_remove("no_proxy").env_remove("NO_PROXY");
        // Node 22 warns of this setting, and the process id in its warning looks like an answer.
        command.env("NODE_USE_ENV_PROXY", "1").env("NODE_NO_WARNINGS", "1");
        // npx and uv would ask their registries again for what the first runs have fetched.
        command.env("npm_config_offline", "true").env("UV_OFFLINE", "1");
    }

    /// Whether anything has connected since this was last asked.
    pub(super) fn was_tried(&self) -> bool {
        self.was_tried.swap(false, Ordering::SeqCst)
    }
}
