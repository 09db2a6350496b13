//! The sections of a module. The linker's relocations tell which numbers in it are addresses, and of what.

use super::ENTRY;
use crate::tree::{Address, FunctionId, Segment, SegmentId, Signature, Type, WORD};
use anyhow::{bail, ensure, Context, Result};
use std::collections::BTreeMap;
use std::ops::Range;
use wasmparser::{
    DataKind, DataSectionReader, FuncType, FunctionBody, KnownCustom, Linking, LinkingSectionReader, Name, Parser,
    Payload, RelocSectionReader, RelocationEntry, RelocationType, SymbolInfo, TypeRef, ValType, Validator,
};

#[derive(Default)]
pub struct Module<'a> {
    pub types: Vec<Signature>,
    pub functions: Vec<Declared<'a>>,
    pub entry: Option<FunctionId>,
    pub segments: Vec<Segment>,
    names: BTreeMap<FunctionId, String>,
    symbols: Vec<SymbolInfo<'a>>,
    /// The relocations of the code, by their places in the file.
    relocations: BTreeMap<usize, RelocationEntry>,
    /// The places in the file of the code section and the data section, from which their relocations count.
    code_start: usize,
    data_start: usize,
    /// Each segment by the place of its bytes in the file.
    segment_starts: BTreeMap<usize, SegmentId>,
}

pub struct Declared<'a> {
    pub signature: Signature,
    pub definition: Definition<'a>,
}

pub enum Definition<'a> {
    Imported { name: &'a str },
    Body(FunctionBody<'a>),
}

impl<'a> Module<'a> {
    pub fn parse(wasm: &'a [u8]) -> Result<Self> {
        // What follows takes indices and the stack's shape on trust.
        Validator::new().validate_all(wasm).context("the module has an instruction or section that is not known")?;
        let mut module = Self::default();
        let mut types_of_bodies = Vec::new().into_iter();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::TypeSection(types) => {
                    module.types =
                        types.into_iter_err_on_gc_types().map(|it| signature(&it?)).collect::<Result<_>>()?;
                }
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        let import = import?;
                        let TypeRef::Func(ty) = import.ty else { bail!("it imports `{}`", import.name) };
                        module.declare(ty, Definition::Imported { name: import.name });
                    }
                }
                Payload::FunctionSection(types) => {
                    types_of_bodies = types.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter();
                }
                Payload::ExportSection(exports) => {
                    let entry = exports.into_iter().flatten().find(|export| export.name == ENTRY);
                    module.entry = entry.map(|export| FunctionId(export.index as usize));
                }
                Payload::StartSection { .. } => bail!("it has code that runs before `main`"),
                Payload::CodeSectionStart { range, .. } => module.code_start = range.start,
                Payload::CodeSectionEntry(body) => {
                    module.declare(types_of_bodies.next().context("a body has no type")?, Definition::Body(body));
                }
                Payload::DataSection(data) => module.read_data(data)?,
                Payload::CustomSection(section) => match section.as_known() {
                    KnownCustom::Name(names) => names.into_iter().try_for_each(|names| module.read_names(names?))?,
                    KnownCustom::Linking(linking) => module.read_linking(&linking)?,
                    KnownCustom::Reloc(entries) => module.read_relocations(section.name(), &entries)?,
                    _ => {}
                },
                _ => {}
            }
        }
        ensure!(!module.symbols.is_empty(), "the linker left no symbols");
        Ok(module)
    }

    pub fn name(&self, function: FunctionId) -> &str {
        self.names.get(&function).map_or("a function with no name", String::as_str)
    }

    /// The address among the operands of the instruction at this place in the file, if it has one.
    pub fn address_within(&self, instruction: Range<usize>) -> Result<Option<Address>> {
        match self.relocations.range(instruction).next() {
            Some((_, relocation)) => self.resolve(relocation),
            None => Ok(None),
        }
    }

    fn declare(&mut self, ty: u32, definition: Definition<'a>) {
        self.functions.push(Declared { signature: self.types[ty as usize].clone(), definition });
    }

    fn read_data(&mut self, section: DataSectionReader) -> Result<()> {
        self.data_start = section.range().start;
        for data in section {
            let data = data?;
            ensure!(matches!(data.kind, DataKind::Active { .. }), "it has a passive data segment");
            self.segment_starts.insert(data.range.end - data.data.len(), SegmentId(self.segments.len()));
            let bytes = data.data.to_vec();
            self.segments.push(Segment { bytes, alignment: 1, pointers: BTreeMap::new(), may_be_vtable: false });
        }
        Ok(())
    }

    fn read_names(&mut self, names: Name) -> Result<()> {
        let Name::Function(names) = names else { return Ok(()) };
        for naming in names {
            let naming = naming?;
            self.names
                .insert(FunctionId(naming.index as usize), format!("{:#}", rustc_demangle::demangle(naming.name)));
        }
        Ok(())
    }

    fn read_linking(&mut self, linking: &LinkingSectionReader<'a>) -> Result<()> {
        for subsection in linking.subsections() {
            match subsection? {
                Linking::SymbolTable(symbols) => self.symbols = symbols.into_iter().collect::<Result<_, _>>()?,
                Linking::SegmentInfo(infos) => {
                    ensure!(infos.count() as usize == self.segments.len(), "the linker left out some data");
                    for (segment, info) in self.segments.iter_mut().zip(infos) {
                        let info = info?;
                        segment.alignment = 1 << info.alignment;
                        let private_name = info.name.strip_prefix(".rodata..L");
                        segment.may_be_vtable = private_name.is_some_and(|name| !name.starts_with("alloc_"));
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn read_relocations(&mut self, section_name: &str, section: &RelocSectionReader) -> Result<()> {
        for relocation in section.entries() {
            let relocation = relocation?;
            match section_name {
                "reloc.CODE" => _ = self.relocations.insert(self.code_start + relocation.offset as usize, relocation),
                "reloc.DATA" => self.add_pointer(&relocation)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn add_pointer(&mut self, relocation: &RelocationEntry) -> Result<()> {
        let address = self.resolve(relocation)?.context("its data holds something other than an address")?;
        let place = self.data_start + relocation.offset as usize;
        let (start, id) = self.segment_starts.range(..=place).next_back().context("a pointer is in no segment")?;
        let (segment, offset) = (&mut self.segments[id.0], place - start);
        segment.bytes[offset..offset + WORD].fill(0);
        segment.pointers.insert(offset, address);
        Ok(())
    }

    /// `None` stands for an index of a function, type, table or global, which the instruction holds already.
    fn resolve(&self, relocation: &RelocationEntry) -> Result<Option<Address>> {
        use RelocationType::*;
        match relocation.ty {
            FunctionIndexLeb | TypeIndexLeb | TableNumberLeb | GlobalIndexLeb => return Ok(None),
            MemoryAddrLeb64 | MemoryAddrSleb64 | MemoryAddrI64 | TableIndexSleb64 | TableIndexI64 => {}
            other => bail!("the relocation {other:?} is not known"),
        }
        match self.symbols.get(relocation.index as usize) {
            Some(&SymbolInfo::Func { index, .. }) => Ok(Some(Address::Function(FunctionId(index as usize)))),
            // The linker's own symbols, such as the start of the heap, lie in no segment.
            Some(SymbolInfo::Data { name: "__heap_base" | "__heap_end" | "__data_end", .. }) => {
                bail!("it uses an allocator other than the bundle's")
            }
            Some(SymbolInfo::Data { symbol: Some(symbol), .. }) => Ok(Some(Address::Data {
                segment: SegmentId(symbol.index as usize),
                offset: i64::from(symbol.offset) + relocation.addend,
            })),
            other => bail!("it needs the address of {other:?}"),
        }
    }
}

fn signature(function: &FuncType) -> Result<Signature> {
    let result = match function.results() {
        [] => Type::Void,
        [result] => value_type(*result)?,
        _ => bail!("a function has several results"),
    };
    Ok(Signature { parameters: function.params().iter().map(|&ty| value_type(ty)).collect::<Result<_>>()?, result })
}

pub fn value_type(ty: ValType) -> Result<Type> {
    Ok(match ty {
        ValType::I32 => Type::I32,
        ValType::I64 => Type::I64,
        ValType::F32 => Type::F32,
        ValType::F64 => Type::F64,
        other => bail!("the type {other} is not known"),
    })
}
