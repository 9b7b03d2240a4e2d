//! What hangs on a node. Each screen has its own type of action, which the tree carries unopened.

use std::any::{Any, TypeId};
use std::fmt;
use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use fourfall_view::{Id, Intent, Step};
use rustc_hash::FxSeededState;

/// A screen's own enum. A control is known by its action's hash, so an action names its subject by
/// something that lasts, such as a name, where a list can change.
pub trait Action: Any + Clone + Hash + Send + Sync {}

impl<A: Any + Clone + Hash + Send + Sync> Action for A {}

/// What the player gave a control.
#[derive(Default)]
pub(crate) struct Given {
    pub is_back: bool,
    pub text: String,
    /// In thousandths.
    pub along: u16,
    /// A column and a row, and whether a stroke begins there.
    pub cell: (u8, u8, bool),
}

impl Given {
    pub fn step(&self) -> Step {
        if self.is_back { Step::Back } else { Step::Forward }
    }
}

/// Makes an action from what the player gave.
#[derive(Clone)]
pub struct Handler {
    pub id: Id,
    make: Arc<dyn Fn(Given) -> Box<dyn Any> + Send + Sync>,
}

impl Handler {
    pub(crate) fn new<A: Action>(make: impl Fn(Given) -> A + Send + Sync + 'static) -> Self {
        let id = id_of(&make(Given::default()));
        Self { id, make: Arc::new(move |given| Box::new(make(given))) }
    }

    pub(crate) fn of<A: Action>(action: A) -> Self {
        Self::new(move |_| action.clone())
    }

    pub(crate) fn run(&self, given: Given) -> Box<dyn Any> {
        (self.make)(given)
    }

    /// The action for a plain press, if it is of that type.
    pub fn action<A: Action>(&self) -> Option<A> {
        self.run(Given::default()).downcast().ok().map(|action| *action)
    }
}

/// The type counts too, as a screen's actions stand in one tree with those of its frame.
pub(crate) fn id_of<A: Action>(action: &A) -> Id {
    // With no seed, leading zeros would not count, and a first variant would hash as what it holds.
    Id(FxSeededState::with_seed(0x9e37_79b9).hash_one((TypeId::of::<A>(), action)))
}

impl PartialEq for Handler {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Handler {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.id.fmt(out)
    }
}

/// A shortcut. One inside a control works only while that control has the focus.
#[derive(Clone, Debug, PartialEq)]
pub struct Binding {
    pub intent: Intent,
    pub handler: Handler,
    /// Its words among the hints. It is not listed if they are empty.
    pub hint: String,
}
