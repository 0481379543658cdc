//! A host in the browser, used through its messages as the page uses it.

mod files;
mod frozen;
mod games;
mod people;
mod tab;
