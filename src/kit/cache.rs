//! Slow results of outside tools, kept under a hash of all that went into them.

use std::env;
use std::fs::{self, File};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use parlor_support::files::Temporary;
use sha2::{Digest, Sha256};

const VARIABLE: &str = "PARLOR_CACHE";
const DEFAULT_FOLDER: &str = ".parlor-cache";

pub struct Cache {
    root: PathBuf,
    /// Goes into every key.
    salt: String,
}

impl Cache {
    /// The folder that the environment names, or else one in the current folder.
    pub fn open() -> Result<Self> {
        match env::var_os(VARIABLE).filter(|folder| !folder.is_empty()) {
            Some(named) => Self::at(Path::new(&named)),
            None => Self::made_here(Path::new(DEFAULT_FOLDER)),
        }
    }

    fn at(root: &Path) -> Result<Self> {
        let root = path::absolute(root)?;
        fs::create_dir_all(&root).with_context(|| unwritable(&root))?;
        let salt = String::new();
        Ok(Self { root, salt })
    }

    /// The folder may have come with somebody's files, and we run what it holds. So its keys
    /// depend on what no archive or copy carries over.
    fn made_here(root: &Path) -> Result<Self> {
        let cache = Self::at(root)?;
        let folder = fs::metadata(&cache.root)?;
        let salt = format!("{:?}", folder.created().ok());
        #[cfg(unix)]
        let salt = format!("{salt} {}", std::os::unix::fs::MetadataExt::ino(&folder));
        Ok(Self { salt, ..cache })
    }

    /// The file `product`, which `make` writes into the empty folder it is given, unless an
    /// earlier call had the same `ingredients`. If `make` fails, its folder stays, with the logs.
    pub fn file(
        &self,
        product: &str,
        ingredients: &[&[u8]],
        make: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let key = key(&[&[self.salt.as_bytes()], ingredients].concat());
        let kept = self.root.join(format!("{key}-{product}"));
        if kept.is_file() {
            return Ok(kept);
        }
        let context = || unwritable(&self.root);
        let lock = Temporary::at(self.root.join(format!("{key}.lock")));
        let held = File::create(lock.path()).with_context(context)?;
        held.lock().with_context(context)?;
        if !kept.is_file() {
            let folder = Temporary::folder_in(&self.root, "work-").with_context(context)?;
            if let Err(error) = make(folder.path()) {
                folder.keep();
                return Err(error);
            }
            fs::rename(folder.path().join(product), &kept).with_context(context)?;
        }
        Ok(kept)
    }
}

fn key(ingredients: &[&[u8]]) -> String {
    let mut hash = Sha256::new();
    for ingredient in ingredients {
        hash.update(Sha256::digest(ingredient));
    }
    format!("{:.32x}", hash.finalize())
}

fn unwritable(root: &Path) -> String {
    format!(
        "cannot write to the cache {}; set {VARIABLE} to a writable folder",
        root.display()
    )
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::thread;

    use anyhow::bail;

    use super::*;

    #[test]
    fn concurrent_callers_share_one_making() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::at(folder.path()).unwrap();
        let makings = AtomicUsize::new(0);
        let fetch = || {
            let file = cache.file("word", &[b"a"], |folder| {
                makings.fetch_add(1, Ordering::Relaxed);
                thread::sleep(std::time::Duration::from_millis(20));
                Ok(fs::write(folder.join("word"), "made")?)
            });
            assert_eq!(fs::read_to_string(file.unwrap()).unwrap(), "made");
        };
        thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(fetch))));
        assert_eq!(makings.into_inner(), 1);
    }

    #[test]
    fn half_made_product_is_not_kept() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::at(folder.path()).unwrap();
        for _ in 0..2 {
            let file = cache.file("word", &[b"a"], |folder| {
                fs::write(folder.join("word"), "ma")?;
                bail!("interrupted")
            });
            assert!(file.is_err());
        }
    }

    #[test]
    fn entry_that_came_with_somebodys_folder_is_not_used() {
        let [theirs, ours] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let fetch = |folder: &Path, word: &str| {
            let make = |work: &Path| Ok(fs::write(work.join("word"), word)?);
            let cache = Cache::made_here(folder).unwrap();
            cache.file("word", &[b"a"], make).unwrap()
        };
        let planted = fetch(theirs.path(), "planted");
        fs::copy(&planted, ours.path().join(planted.file_name().unwrap())).unwrap();
        for word in ["made", "made again"] {
            assert_eq!(fs::read(fetch(ours.path(), word)).unwrap(), b"made");
        }
    }

    #[test]
    fn key_depends_on_where_the_ingredients_divide() {
        assert_ne!(key(&[b"ab", b"c"]), key(&[b"a", b"bc"]));
    }
}
