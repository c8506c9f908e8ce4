//! Web storage, which may be full or switched off.

use racetrack_workbench::autosave::Storage;
use racetrack_workbench::notice::StorageError;

use super::browser::window;

#[derive(Clone, Copy)]
pub enum BrowserStorage {
    Lasting,
    ThisTab,
}

impl BrowserStorage {
    fn open(self) -> Result<web_sys::Storage, StorageError> {
        let storage = match self {
            Self::Lasting => window().local_storage(),
            Self::ThisTab => window().session_storage(),
        };
        storage.ok().flatten().ok_or(StorageError::Disabled)
    }
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.open()?.get_item(key).map_err(|_| StorageError::Disabled)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError> {
        self.open()?.set_item(key, value).map_err(|_| StorageError::Full)
    }
}
