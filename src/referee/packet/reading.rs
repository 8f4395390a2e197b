//! From a file of any format to a packet, and to what the host should see before loading it.

use parlor_support::text::{decode_as, likely_encoding};

use super::bank::Bank;
use super::documents::{gift, json, pdf, prose, word};
use super::hints::Reader;
use super::notes::NoteKind;
use super::picture::Album;
use super::{Packet, PacketError, PacketFault, Picture, Place, Preview, Selection, rounds, tables};
use crate::archive::{Archive, BadFile};
use crate::table::{is_json, unfenced};
use crate::workbook::{WORKBOOK, is_workbook};

pub const MOST_FILE_BYTES: usize = 64 << 20;
/// What a zip's file of questions may end in, beginning with the likeliest.
const ENDINGS: [&str; 11] = [
    "xlsx", "csv", "tsv", "docx", "json", "gift", "pdf", "txt", "md", "xls", "doc",
];

/// The packet is empty if the preview has a fault.
pub struct Reading {
    pub packet: Packet,
    /// Those that the packet names.
    pub pictures: Vec<Picture>,
    pub preview: Preview,
}

impl Packet {
    /// Reads the whole of a file that leaves nothing to ask.
    pub fn parse(bytes: &[u8]) -> Result<Self, PacketError> {
        let reading = Reader::default().read(bytes, &Selection::default());
        reading.preview.fault.map_or(Ok(reading.packet), Err)
    }
}

impl Reader {
    pub fn read(&self, bytes: &[u8], selection: &Selection) -> Reading {
        let mut bank = Bank::default();
        let outcome = self.fill(bytes, None, &mut bank);
        let outcome = outcome.and_then(|()| bank.packet.check());
        rounds::group(&mut bank);
        let (mut preview, mut packet) = (Preview::of_file(&bank), Packet::default());
        match outcome {
            Ok(()) => packet = selection.apply(std::mem::take(&mut bank.packet)),
            Err(fault) => preview.fault = Some(fault),
        }
        if packet.tossups.is_empty() {
            (preview.fault).get_or_insert(PacketFault::NoneChosen.overall());
        }
        preview.show(&packet, &bank);
        let ids = packet.tossups.iter().filter_map(|it| it.picture.as_ref());
        let pictures = ids
            .filter_map(|id| bank.pictures.by_id.remove(id))
            .collect();
        Reading {
            packet,
            pictures,
            preview,
        }
    }

    /// `beside` is the zip that the file came in.
    fn fill(
        &self,
        bytes: &[u8],
        beside: Option<Album>,
        bank: &mut Bank,
    ) -> Result<(), PacketError> {
        if bytes.len() > MOST_FILE_BYTES {
            return Err(BadFile::TooLarge.into());
        } else if bytes.starts_with(b"%PDF-") {
            let lines = pdf::lines(bytes, &mut bank.notes)?;
            return prose::read(lines, bank);
        } else if bytes.starts_with(br"{\rtf") {
            return Err(BadFile::OtherFormat.into());
        } else if !is_workbook(bytes) {
            return self.fill_from_text(bytes, beside, bank);
        }
        let archive = Archive::open(bytes)?;
        if archive.has(WORKBOOK) {
            tables::read_workbook(&archive, self, beside, bank)
        } else if archive.has(word::DOCUMENT) {
            word::read(&archive, self, bank)
        } else if beside.is_some() || archive.has("[Content_Types].xml") {
            Err(BadFile::OtherFormat.into())
        } else {
            let bytes = self.unpack(&archive, bank)?;
            self.fill(&bytes, Some(Album::new(&archive)), bank)
        }
    }

    fn fill_from_text(
        &self,
        bytes: &[u8],
        beside: Option<Album>,
        bank: &mut Bank,
    ) -> Result<(), PacketError> {
        let (text, _) = decode_as(bytes, likely_encoding(bytes, self.lang.as_deref()))
            .map_err(|fault| PacketFault::NotText.at(Place::Line(fault.line)))?;
        let text = unfenced(text);
        if is_json(&text) && !gift::begins(&text) {
            return json::read(&text, bank);
        }
        let (separator, is_headed) = tables::separator(&text);
        let is_table = is_headed || self.columns.is_some() || self.question.is_some();
        let is_gift = gift::has_answers(&text);
        if !is_table && !is_gift && prose::has_answers(&text) {
            prose::read(prose::lines(&text), bank)
        } else if !is_table && is_gift {
            gift::read(&text, bank)
        } else {
            tables::read_text(&text, separator, self, beside, bank)
        }
    }

    /// The bytes of a zip's file of questions.
    fn unpack(&self, archive: &Archive, bank: &mut Bank) -> Result<Vec<u8>, PacketError> {
        let rank = |path: &str| {
            let name = path.rsplit('/').next()?.to_lowercase();
            let ending = name.rsplit_once('.')?.1;
            // macOS and an open Office leave files of their own.
            let place = ENDINGS.iter().position(|&it| it == ending)?;
            (!name.starts_with(['.', '~'])).then_some((name.starts_with("readme"), place))
        };
        bank.files = Vec::from_iter(
            archive
                .names()
                .filter(|it| rank(it).is_some())
                .map(String::from),
        );
        bank.files.sort_by_cached_key(|path| rank(path));
        let missing = || PacketFault::NoQuestionFile.overall();
        let path = self
            .file
            .as_ref()
            .or(bank.files.first())
            .ok_or_else(missing)?;
        for other in bank.files.iter().filter(|&other| other != path) {
            bank.notes.add(NoteKind::UnreadFile, None, other);
        }
        archive.read(path, MOST_FILE_BYTES)?.ok_or_else(missing)
    }
}
