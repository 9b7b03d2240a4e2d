//! What can be done to a stored file.

use std::sync::Arc;

/// Changes by file name, to be made all or not at all. A name is in it at most once.
pub type Batch = Vec<(String, Change)>;

type Step = Arc<dyn Fn(Option<Vec<u8>>) -> Option<Vec<u8>> + Send + Sync>;

#[derive(Clone)]
pub enum Change {
    Write(Arc<[u8]>),
    Remove,
    /// For a file that several running copies change. The storage runs the steps on the file as it
    /// is at that moment, while no other copy can write.
    Edit(Vec<Step>),
}

impl Change {
    pub fn write(bytes: impl Into<Arc<[u8]>>) -> Self {
        Self::Write(bytes.into())
    }

    /// `step` is given `None` if there is no file. Running it on its own result must change
    /// nothing, as it may be shown, tried and tried again.
    pub fn edit(step: impl Fn(Option<Vec<u8>>) -> Vec<u8> + Send + Sync + 'static) -> Self {
        Self::edit_or_remove(move |file| Some(step(file)))
    }

    /// Likewise, and the file is removed if `step` gives `None`.
    pub fn edit_or_remove(
        step: impl Fn(Option<Vec<u8>>) -> Option<Vec<u8>> + Send + Sync + 'static,
    ) -> Self {
        Self::Edit(vec![Arc::new(step)])
    }

    /// Whether [`Self::apply`] needs the old file.
    pub fn is_edit(&self) -> bool {
        matches!(self, Self::Edit(_))
    }

    /// The file afterwards, or `None` if there is none.
    pub fn apply(&self, old: Option<Vec<u8>>) -> Option<Vec<u8>> {
        match self {
            Self::Write(bytes) => Some(bytes.to_vec()),
            Self::Remove => None,
            Self::Edit(steps) => steps.iter().fold(old, |file, step| step(file)),
        }
    }

    /// One change that does this one and then `next`.
    pub fn then(self, next: Self) -> Self {
        match (self, next) {
            (Self::Edit(first), Self::Edit(second)) => Self::Edit([first, second].concat()),
            (first, next @ Self::Edit(_)) => {
                next.apply(first.apply(None)).map_or(Self::Remove, Self::write)
            }
            (_, next) => next,
        }
    }
}
