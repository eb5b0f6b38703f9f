//! The archive, in a browser made of two maps.

mod backups;
mod browser;
mod keeping;
