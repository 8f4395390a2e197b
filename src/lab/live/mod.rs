//! A design that runs in real time, takes orders, and is read again when its files change.

mod handle;
mod loader;
mod order;
mod pace;
mod panel;
mod recording;
mod replay;
mod run;
mod scope;
mod session;
mod view;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};

use anyhow::Result;
use parlor_support::files::OnEdited;

use crate::{Options, Setup};
use handle::{Handle, Task};
use loader::Sources;
pub use order::{Hand, Order};
pub use replay::Trace;
use session::Session;
pub use view::{Frame, Overview, Update};

/// Runs on threads of its own until it is dropped. Each method waits for a gap in the simulation.
pub struct Lab {
    handle: Handle,
    /// To drop this stops the loader.
    stop: Option<Sender<()>>,
    loader: Option<JoinHandle<()>>,
}

/// A design that has powered up, and what it takes to read it again.
pub struct Opened {
    session: Session,
    path: PathBuf,
    options: Options,
    sources: Sources,
}

impl Opened {
    pub fn new(path: PathBuf, options: Options) -> Result<Self> {
        // First, so that an edit made during the reading counts as a change.
        let sources = Sources::of(&path);
        let session = Session::new(Setup::open(&path, &options)?)?;
        Ok(Self {
            session,
            path,
            options,
            sources,
        })
    }

    pub fn setup(&self) -> &Setup {
        self.session.setup()
    }
}

impl Lab {
    pub fn start(opened: Opened, publish: impl Fn(Update) + Send + 'static) -> Result<Self> {
        let Opened {
            session,
            path,
            options,
            sources,
        } = opened;
        let ((sender, tasks), (stop, stopped)) = (mpsc::channel(), mpsc::channel());
        let (handle, own) = (Handle(sender.clone()), Handle(sender));
        thread::Builder::new().spawn(move || simulate(session, &tasks, publish))?;
        let watch = move || drop(loader::watch(&path, &options, sources, &own, &stopped));
        let loader = Some(thread::Builder::new().spawn(watch)?);
        Ok(Self {
            handle,
            stop: Some(stop),
            loader,
        })
    }

    pub fn obey(&self, hand: Hand, order: Order) -> Result<()> {
        self.handle.ask(move |session| session.obey(hand, order))?
    }

    /// Fails with [`parlor_support::files::InTheWay`] if it is to refuse an edited file, and finds one.
    pub fn save_wiring(&self, on_edited: OnEdited) -> Result<()> {
        self.handle
            .ask(move |session| session.save_wiring(on_edited))?
    }

    /// The last seconds. They are simulated again on the caller's thread.
    pub fn trace(&self) -> Result<Trace> {
        let (replay, top) =
            (self.handle).ask(|session| (session.replay(), session.setup().design.top.clone()))?;
        replay?.trace(&top)
    }
}

/// It waits for a reading that is under way, which has a program and a folder to clear up.
impl Drop for Lab {
    fn drop(&mut self) {
        self.stop = None;
        let _ = self.loader.take().map(JoinHandle::join);
    }
}

/// Ends once no handle is left.
fn simulate(mut session: Session, tasks: &Receiver<Task>, publish: impl Fn(Update)) {
    loop {
        let task = tasks.recv_timeout(session.time_to_spare());
        session.catch_up();
        match task {
            Ok(task) => task(&mut session),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        tasks
            .try_iter()
            .take(64)
            .for_each(|task| task(&mut session));
        session.updates().into_iter().for_each(&publish);
    }
}
