//! Where a workbook's pictures lie: over its cells, or in them, which Excel and WPS each do their
//! own way. Calamine would copy a picture for each use of it, and does not know WPS's.

use std::collections::HashMap;

use super::grid::{Anchor, Grid};
use crate::archive::{Archive, BadFile};
use crate::packet::pattern;
use crate::packet::xml::{Node, relations, walk};
use crate::workbook::{Sheet, WORKBOOK};

/// In one sheet.
const MOST_ANCHORS: usize = 20_000;

/// A cell that holds a picture is left blank.
pub fn with_pictures(sheets: Vec<Sheet>, archive: &Archive) -> Result<Vec<Grid>, BadFile> {
    let (paths, mut parts) = (relations(archive, WORKBOOK)?, HashMap::new());
    walk(archive, WORKBOOK, |node| {
        if let Node::Open("sheet", tag) = node {
            parts.extend(paths.get(&tag.get("id")).map(|it| (tag.get("name"), it)));
        }
    })?;
    let named = drawn(archive, "xl/cellimages.xml")?;
    let named: HashMap<_, _> = named
        .into_iter()
        .map(|(name, it)| (name, it.path))
        .collect();
    let rich = rich_values(archive)?;
    let grid = |Sheet { name, mut rows }| {
        let mut anchors = Vec::new();
        for row in &mut rows {
            for (column, cell) in row
                .cells
                .iter_mut()
                .enumerate()
                .filter(|it| it.1.contains("DISPIMG"))
            {
                if let Some(found) = pattern!(r#"^=?(?:_xlfn\.)?DISPIMG\("([^"]*)""#).captures(cell)
                {
                    let path = named.get(&found[1]).map_or(&found[1], |it| it).to_owned();
                    anchors.push(Anchor {
                        line: row.line,
                        column,
                        path,
                    });
                    cell.clear();
                }
            }
        }
        if let Some(part) = parts.get(&name) {
            for anchor in in_cells(archive, part, &rich)? {
                let row = rows.binary_search_by_key(&anchor.line, |row| row.line).ok();
                (row.and_then(|it| rows[it].cells.get_mut(anchor.column))).map(String::clear);
                anchors.push(anchor);
            }
            let drawing = (relations(archive, part)?.into_values())
                .filter(|it| it.contains("drawings/drawing"));
            if let Some(drawing) = drawing.min() {
                anchors.extend(drawn(archive, &drawing)?.into_iter().map(|it| it.1));
            }
        }
        Ok(Grid {
            name: Some(name),
            rows,
            anchors,
        })
    };
    sheets.into_iter().map(grid).collect()
}

/// The pictures of a drawing with their names, each at its top left corner.
fn drawn(archive: &Archive, part: &str) -> Result<Vec<(String, Anchor)>, BadFile> {
    let (paths, mut found) = (relations(archive, part)?, Vec::new());
    let (mut name, mut corner, mut in_corner, mut text) = (String::new(), [0u32; 2], false, None);
    walk(archive, part, |node| match node {
        Node::Open("absoluteAnchor", _) => corner = [0; 2],
        Node::Open("from", _) => in_corner = true,
        Node::Close("from") => in_corner = false,
        Node::Text(number) => text = number.trim().parse().ok(),
        Node::Close("row") if in_corner => corner[0] = text.unwrap_or(0),
        Node::Close("col") if in_corner => corner[1] = text.unwrap_or(0),
        Node::Open("cNvPr", tag) => name = tag.get("name"),
        Node::Open("blip", tag) if found.len() <= MOST_ANCHORS => {
            let path = paths.get(&tag.get("embed")).unwrap_or(&name).clone();
            let (line, column) = (corner[0] as usize + 1, corner[1] as usize);
            found.push((name.clone(), Anchor { line, column, path }));
        }
        _ => {}
    })?;
    (found.len() <= MOST_ANCHORS)
        .then_some(found)
        .ok_or(BadFile::TooLarge)
}

/// The path for each number that a cell's `vm` may have, less one. Four lists lead there.
fn rich_values(archive: &Archive) -> Result<Vec<String>, BadFile> {
    const RELATED: &str = "xl/richData/richValueRel.xml";
    let (mut blocks, mut values, mut related) = (Vec::new(), Vec::new(), Vec::new());
    let (mut cells, mut in_values) = (Vec::new(), false);
    walk(archive, "xl/metadata.xml", |node| match node {
        Node::Open("rvb", tag) => blocks.push(tag.get("i").parse::<usize>().ok()),
        Node::Open("valueMetadata", _) => in_values = true,
        Node::Open("rc", tag) if in_values => cells.push(tag.get("v").parse::<usize>().ok()),
        _ => {}
    })?;
    let mut is_first = false;
    walk(archive, "xl/richData/rdrichvalue.xml", |node| match node {
        Node::Open("rv", _) => is_first = true,
        Node::Text(text) if is_first && !text.trim().is_empty() => {
            values.push(text.parse::<usize>().ok());
            is_first = false;
        }
        _ => {}
    })?;
    walk(archive, RELATED, |node| {
        if let Node::Open("rel", tag) = node {
            related.push(tag.get("id"));
        }
    })?;
    let paths = relations(archive, RELATED)?;
    let path = |block: Option<usize>| {
        let value = (*blocks.get(block?)?)?;
        paths.get(related.get((*values.get(value)?)?)?).cloned()
    };
    Ok(cells
        .into_iter()
        .take(MOST_ANCHORS)
        .map(|it| path(it).unwrap_or_default())
        .collect())
}

fn in_cells(archive: &Archive, sheet: &str, paths: &[String]) -> Result<Vec<Anchor>, BadFile> {
    let mut anchors = Vec::new();
    let anchor = |reference: &str, number: &str| {
        let path = paths
            .get(number.parse::<usize>().ok()?.checked_sub(1)?)?
            .clone();
        let found = pattern!("^([A-Z]{1,3})([0-9]+)$").captures(reference)?;
        let letters = found[1].bytes().map(|it| usize::from(it - b'A') + 1);
        let column = letters.fold(0, |sum, it| sum * 26 + it) - 1;
        Some(Anchor {
            line: found[2].parse().ok()?,
            column,
            path,
        })
    };
    if !paths.is_empty() {
        walk(archive, sheet, |node| match node {
            Node::Open("c", tag) if anchors.len() < MOST_ANCHORS => {
                anchors.extend(anchor(&tag.get("r"), &tag.get("vm")));
            }
            _ => {}
        })?;
    }
    Ok(anchors)
}
