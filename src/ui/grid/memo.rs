//! Remembers one result of a view function, which cannot use hooks.

use std::cell::RefCell;

pub struct Memo<K, V>(RefCell<Option<(K, V)>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<K: PartialEq, V: Clone> Memo<K, V> {
    pub fn get(&self, key: K, compute: impl FnOnce() -> V) -> V {
        let mut kept = self.0.borrow_mut();
        kept.take_if(|(kept_key, _)| *kept_key != key);
        kept.get_or_insert_with(|| (key, compute())).1.clone()
    }
}
