//! Names this build, in `NINESET_BUILD`, by a hash of its sources. The page and its workers speak
//! positional bytes, which only programs of one build read alike.

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

fn main() -> io::Result<()> {
    let crates = entries(Path::new("crates"))?.into_iter().map(|folder| folder.join("src"));
    let mut hasher = DefaultHasher::new();
    for source in crates.chain(["src".into(), "Cargo.lock".into()]).filter(|path| path.exists()) {
        println!("cargo::rerun-if-changed={}", source.display());
        hash(&source, &mut hasher)?;
    }
    println!("cargo::rustc-env=NINESET_BUILD={:016x}", hasher.finish());
    Ok(())
}

fn hash(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_dir() {
        return entries(path)?.iter().try_for_each(|entry| hash(entry, hasher));
    }
    hasher.write(&fs::read(path)?);
    Ok(())
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
