//! JSON laid out with one seat or problem a line, so that it can be searched and compared as text.

use std::io::{Result, Write};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

pub(super) fn to_lines(value: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    // Text, numbers and lists always serialise.
    let _ = value.serialize(&mut Serializer::with_formatter(&mut bytes, Layout::default()));
    String::from_utf8(bytes).unwrap_or_default()
}

/// Starts a line for each of the outermost object's keys, and each item of an outermost list.
#[derive(Default)]
struct Layout {
    open_objects: usize,
    open_lists: usize,
}

impl Formatter for Layout {
    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.open_objects += 1;
        out.write_all(if self.open_objects == 1 { b"{\n" } else { b"{" })
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.open_objects -= 1;
        out.write_all(if self.open_objects == 0 { b"\n}\n" } else { b"}" })
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> Result<()> {
        match (first, self.open_objects) {
            (true, _) => Ok(()),
            (false, 1) => out.write_all(b",\n"),
            (false, _) => out.write_all(b", "),
        }
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        out.write_all(b": ")
    }

    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.open_lists += 1;
        out.write_all(b"[")
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.open_lists -= 1;
        out.write_all(b"]")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> Result<()> {
        out.write_all(if first { b"" } else { b"," })?;
        out.write_all(if self.open_lists == 1 { b"\n  " } else { b"" })
    }
}
