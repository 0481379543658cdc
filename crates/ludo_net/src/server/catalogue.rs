//! What the lobbies list of each table. It is kept apart from the tables, so that a list wakes none of them.

use std::{cmp::Reverse, collections::HashMap, sync::Mutex};

use ludo_party::{GuestList, OwnerKey, TableId, TableSummary, protocol::TableAddress};
use ludo_store::tables::TableLabel;

use crate::door::lock;

#[derive(Default)]
pub struct Catalogue(Mutex<HashMap<TableId, CatalogueEntry>>);

#[derive(Clone)]
pub struct CatalogueEntry {
    pub address: TableAddress,
    pub owner: OwnerKey,
    pub made_at: Option<u64>,
    pub summary: Option<TableSummary>,
}

impl Catalogue {
    pub fn put(&self, guests: &GuestList, label: &TableLabel) {
        let entry = CatalogueEntry {
            address: TableAddress::of(guests),
            owner: guests.owner,
            made_at: label.made_at,
            summary: label.summary.clone(),
        };
        lock(&self.0).insert(guests.table, entry);
    }

    pub fn remove(&self, table: TableId) {
        lock(&self.0).remove(&table);
    }

    /// The tables whose maker `is_meant`, the latest first.
    pub fn made_by(&self, is_meant: impl Fn(OwnerKey) -> bool) -> Vec<CatalogueEntry> {
        let mut entries = Vec::from_iter(lock(&self.0).values().filter(|entry| is_meant(entry.owner)).cloned());
        entries.sort_by_key(|entry| (Reverse(entry.made_at), entry.address.code));
        entries
    }
}
