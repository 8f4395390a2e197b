//! From a design's files to its netlist.
//!
//! We expand, screen and repair the text ourselves, and Yosys reads only what we wrote.

mod archive;
mod cells;
mod choice;
mod complaint;
mod design;
mod drivers;
mod flat;
mod folder;
mod note;
mod scratch;
#[cfg(test)]
mod tests;
mod vendor;
mod verilog;
mod vhdl;
mod yosys;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::Result;

use self::choice::Choice;
pub use self::design::{Design, Options};
use self::folder::{Folder, VERILOG, VHDL, has_ending};
pub use self::note::{Note, NoteKind, Place, Refusal};
use self::scratch::Scratch;
use crate::netlist::Netlist;

/// The files on which the design at `path` may depend. It opens none of them.
pub fn sources(path: &Path) -> Result<Vec<PathBuf>> {
    Ok(Folder::of(path)?.files)
}

/// Reads the design in a file, a folder or a zip. An error that lies in the design is a [`Refusal`].
pub fn design(path: &Path, options: &Options) -> Result<Design> {
    let mut folder = Folder::of(path)?;
    match archive::of(&folder) {
        Some(zip) => archive::read(zip, |unpacked| in_folder(Folder::of(unpacked)?, options)),
        None => {
            if options.is_alone {
                folder.keep_to_named();
            }
            in_folder(folder, options)
        }
    }
}

fn in_folder(folder: Folder, options: &Options) -> Result<Design> {
    let (verilog, vhdl) = libraries(&folder)?;
    let outlines = [&verilog.outlines[..], &vhdl.outlines].concat();
    let Choice { used, notes } = choice::choose(&outlines, &folder, options.top.as_deref())?;
    let first_vhdl = verilog.outlines.len();
    let is_vhdl = used[0] >= first_vhdl;
    if let Some(&other) = used.iter().find(|&&it| (it >= first_vhdl) != is_vhdl) {
        let text = "a design that mixes Verilog and VHDL cannot be read";
        return Err(outlines[other].place.clone().refuse(text).into());
    }
    let mut design = if is_vhdl {
        let used = Vec::from_iter(used.iter().map(|it| it - first_vhdl));
        vhdl.design(&used, &folder, options, notes)?
    } else {
        let (scratch, choice) = (Scratch::new()?, Choice { used, notes });
        build(
            verilog,
            choice,
            &folder,
            &scratch,
            &options.parameters,
            true,
        )?
    };
    let mut seen = HashSet::new();
    design.notes.retain(|note| seen.insert(note.clone()));
    Ok(design)
}

/// Reads Verilog that a program made. An empty `top` is found out.
pub fn generated(verilog: &str, top: &str) -> Result<Netlist> {
    let scratch = Scratch::new()?;
    let folder = Folder::of(scratch.path())?;
    let library = verilog::Library::of(&[(Path::new("generated.v"), verilog.to_owned())], &folder)?;
    let choice = choice::choose(
        &library.outlines,
        &folder,
        Some(top).filter(|it| !it.is_empty()),
    )?;
    Ok(build(library, choice, &folder, &scratch, &[], false)?.netlist)
}

/// A named file's neighbours are read only if it needs them.
fn libraries(folder: &Folder) -> Result<(verilog::Library, vhdl::Library), Refusal> {
    let of = |files: &[&Path]| {
        let texts = files.iter().map(|&file| Ok((file, folder::read(file)?)));
        let texts = texts.collect::<Result<Vec<_>, Refusal>>()?.into_iter();
        let (vhdl, verilog): (Vec<_>, Vec<_>) = texts.partition(|it| has_ending(it.0, VHDL));
        Ok((
            verilog::Library::of(&verilog, folder)?,
            vhdl::Library::of(&vhdl)?,
        ))
    };
    let named = folder.named.as_deref();
    if let Some(named) = named {
        let (verilog, vhdl) = of(&[named])?;
        if !verilog.has_fault()
            && choice::is_complete(&verilog.outlines)
            && choice::is_complete(&vhdl.outlines)
        {
            return Ok((verilog, vhdl));
        }
    }
    let others = folder.with_ending(&[VERILOG, VHDL].concat())?.into_iter();
    of(&Vec::from_iter(
        named
            .into_iter()
            .chain(others.filter(|&it| Some(it) != named)),
    ))
}

fn build(
    library: verilog::Library,
    Choice { used, mut notes }: Choice,
    folder: &Folder,
    scratch: &Scratch,
    parameters: &[(String, String)],
    checks_drivers: bool,
) -> Result<Design> {
    let outline = &library.outlines[used[0]];
    let (top, file) = (outline.name.clone(), outline.place.file.clone());
    let listing = library.listing(&used, folder, &mut notes)?;
    let raw = yosys::elaborate(scratch, &listing, &top, parameters, checks_drivers)?;
    let netlist = flat::finish(raw, scratch, &listing, folder, &mut notes)?;
    Ok(Design {
        top,
        file,
        netlist,
        notes,
    })
}
