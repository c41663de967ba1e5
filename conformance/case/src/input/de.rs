//! The one `Deserializer`, over the tree.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::HashSet;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, Visitor};

use super::{Entry, Node, Problem, Value, forgive, limits, words};

#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    node: &'a Node,
    /// While a map's key is read, receives its plain spelling, so that two spellings collide.
    spelt: Option<&'a Cell<Option<String>>>,
}

impl<'a> Reader<'a> {
    pub fn new(node: &'a Node) -> Self {
        Self { node, spelt: None }
    }

    fn note(self, spelling: &str) {
        if let Some(spelt) = self.spelt {
            spelt.set(Some(spelling.to_owned()));
        }
    }

    fn text(self, expected: &str) -> Result<&'a str, Problem> {
        self.node.text().ok_or_else(|| self.node.mismatch(expected))
    }

    fn whole<T: TryFrom<i128>>(self, least: i128, most: i128) -> Result<T, Problem> {
        let whole = self.node.text().and_then(forgive::whole);
        let whole = whole.ok_or_else(|| self.node.mismatch("a whole number"))?;
        self.note(&whole.to_string());
        T::try_from(whole).map_err(|_| {
            self.node
                .mismatch(&format!("a number from {least} to {most}"))
        })
    }

    /// A list, or what stands for one: `a,b`, keys numbered from 1, or a lone value.
    fn items(self) -> Result<Cow<'a, [Node]>, Problem> {
        let span = &self.node.span;
        Ok(match &self.node.value {
            Value::List(items) => Cow::Borrowed(items),
            Value::Word(text) if text.is_empty() => Cow::Borrowed(&[]),
            Value::Word(text) if text.matches(',').count() > limits::VALUES => {
                return Err(limits::too_many("values", limits::VALUES));
            }
            Value::Word(text) => {
                let word = |item: &str| Node {
                    value: Value::Word(item.trim().to_owned()),
                    span: span.clone(),
                };
                text.split(',').map(word).collect()
            }
            Value::Table(entries) if is_numbered(entries) => Cow::Owned(numbered(entries)?),
            _ => Cow::Borrowed(std::slice::from_ref(self.node)),
        })
    }

    /// A word, which holds `nothing`, or a table whose one key is the word.
    fn variant(
        self,
        name: &str,
        variants: &[&'static str],
        nothing: &'a Node,
    ) -> Result<Variant<'a>, Problem> {
        let (typed, span, content) = match self.node.entries() {
            [entry] => (&*entry.key, &entry.span, &entry.node),
            _ => (self.text("a word")?, &self.node.span, nothing),
        };
        let what = if name == "Action" { "verb" } else { "word" };
        let word = words::choose(what, typed, variants).map_err(|problem| problem.at(span))?;
        // A plural is an alias of its singular.
        let singular = word
            .strip_suffix('s')
            .filter(|singular| variants.contains(singular));
        self.note(&words::fold(singular.unwrap_or(word)));
        Ok(Variant { word, content })
    }

    fn table(self) -> Result<Entries<'a>, Problem> {
        let entries = match &self.node.value {
            Value::Table(entries) => entries.as_slice(),
            Value::Word(text) if text.is_empty() => &[],
            _ => return Err(self.node.mismatch("a table")),
        };
        Ok(Entries {
            entries: entries.iter(),
            seen: HashSet::new(),
            current: None,
        })
    }
}

fn is_numbered(entries: &[Entry]) -> bool {
    !entries.is_empty()
        && entries
            .iter()
            .all(|entry| entry.key.parse::<usize>().is_ok())
}

fn numbered(entries: &[Entry]) -> Result<Vec<Node>, Problem> {
    let mut sorted: Vec<_> = entries
        .iter()
        .map(|entry| (entry.key.parse().ok(), entry))
        .collect();
    sorted.sort_by_key(|(number, _)| *number);
    let item = |((number, entry), due): ((Option<usize>, &Entry), usize)| match number == Some(due)
    {
        true => Ok(entry.node.clone()),
        false => Err(Problem::new(format!(
            "expected item {due} of the list, found item {}",
            entry.key
        ))
        .help("number the items from 1, with no gap")
        .at(&entry.span)),
    };
    sorted.into_iter().zip(1..).map(item).collect()
}

fn seeded<'de, S: DeserializeSeed<'de>>(seed: S, node: &Node) -> Result<S::Value, Problem> {
    seed.deserialize(Reader::new(node))
        .map_err(|problem| problem.at(&node.span))
}

macro_rules! whole_numbers {
    ($($method:ident $visit:ident $type:ty,)+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
            visitor.$visit(self.whole(<$type>::MIN.into(), <$type>::MAX.into())?)
        }
    )+};
}

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = Problem;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        match &self.node.value {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Text(text) => visitor.visit_str(text),
            Value::Word(text) if text.contains(',') => self.deserialize_seq(visitor),
            Value::Number(text) | Value::Word(text) => {
                let whole = forgive::whole(text);
                if let Some(number) = whole.and_then(|number| u64::try_from(number).ok()) {
                    visitor.visit_u64(number)
                } else if let Some(number) = whole.and_then(|number| i64::try_from(number).ok()) {
                    visitor.visit_i64(number)
                } else if let Some(number) = forgive::fraction(text) {
                    visitor.visit_f64(number)
                } else {
                    visitor.visit_str(text)
                }
            }
            Value::List(_) => self.deserialize_seq(visitor),
            Value::Table(entries) if is_numbered(entries) => self.deserialize_seq(visitor),
            Value::Table(_) => self.deserialize_map(visitor),
        }
    }

    whole_numbers! {
        deserialize_u8 visit_u8 u8, deserialize_u16 visit_u16 u16,
        deserialize_u32 visit_u32 u32, deserialize_u64 visit_u64 u64,
        deserialize_i8 visit_i8 i8, deserialize_i16 visit_i16 i16,
        deserialize_i32 visit_i32 i32, deserialize_i64 visit_i64 i64,
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        let flag = self.node.text().and_then(forgive::flag);
        visitor.visit_bool(flag.ok_or_else(|| self.node.mismatch("`true` or `false`"))?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_str(self.text("text")?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        self.deserialize_str(visitor)
    }

    fn deserialize_char<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        match self.node.value {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        kind: &'static str,
        visitor: V,
    ) -> Result<V::Value, Problem> {
        if kind == "Verbatim" {
            let json = self.node.to_json();
            return visitor
                .visit_newtype_struct(json)
                .map_err(de::Error::custom);
        }
        forgive::unambiguous(kind, self.node)?;
        let Some(value) = forgive::respell(kind, self.node) else {
            return visitor.visit_newtype_struct(self);
        };
        let node = Node {
            value,
            span: self.node.span.clone(),
        };
        self.note(node.text().unwrap_or_default());
        visitor.visit_newtype_struct(Reader::new(&node))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_seq(List(self.items()?.iter().enumerate()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        len: usize,
        visitor: V,
    ) -> Result<V::Value, Problem> {
        let items = self.items()?;
        if items.len() != len {
            return Err(Problem::new(format!(
                "expected {len} items, found {}",
                items.len()
            )));
        }
        visitor.visit_seq(List(items.iter().enumerate()))
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        len: usize,
        visitor: V,
    ) -> Result<V::Value, Problem> {
        self.deserialize_tuple(len, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_map(self.table()?)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Problem> {
        visitor.visit_map(Fields(self.table()?, fields))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Problem> {
        let nothing = Node::empty(self.node.span.clone());
        visitor.visit_enum(self.variant(name, variants, &nothing)?)
    }

    serde::forward_to_deserialize_any! { f32 f64 bytes byte_buf unit unit_struct identifier ignored_any }
}

struct List<'a>(std::iter::Enumerate<std::slice::Iter<'a, Node>>);

impl<'de> de::SeqAccess<'de> for List<'_> {
    type Error = Problem;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Problem> {
        let Some((index, node)) = self.0.next() else {
            return Ok(None);
        };
        seeded(seed, node)
            .map(Some)
            .map_err(|problem| problem.under(&(index + 1).to_string()))
    }
}

/// A map's entries, with any keys.
struct Entries<'a> {
    entries: std::slice::Iter<'a, Entry>,
    seen: HashSet<Cow<'a, str>>,
    current: Option<&'a Entry>,
}

impl<'a> Entries<'a> {
    fn claim(&mut self, entry: &'a Entry, spelling: Cow<'a, str>) -> Result<(), Problem> {
        if self.seen.contains(&spelling) {
            let message = format!("the key `{}` is given twice", words::clip(&spelling));
            return Err(Problem::new(message).at(&entry.span));
        }
        self.seen.insert(spelling);
        self.current = Some(entry);
        Ok(())
    }
}

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = Problem;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Problem> {
        let Some(entry) = self.entries.next() else {
            return Ok(None);
        };
        let placed = |problem: Problem| problem.at(&entry.span);
        let node = Node {
            value: Value::Text(entry.key.clone()),
            span: entry.span.clone(),
        };
        let spelt = Cell::new(None);
        let key = seed
            .deserialize(Reader {
                node: &node,
                spelt: Some(&spelt),
            })
            .map_err(placed)?;
        self.claim(
            entry,
            spelt.take().map_or(Cow::Borrowed(&entry.key), Cow::Owned),
        )?;
        Ok(Some(key))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Problem> {
        let entry = self
            .current
            .take()
            .ok_or_else(|| Problem::new("a value has no key"))?;
        seeded(seed, &entry.node).map_err(|problem| problem.under(&entry.key))
    }
}

/// A struct's entries and its keys. As a type apart, it spares each struct the code for a map's keys.
struct Fields<'a>(Entries<'a>, &'static [&'static str]);

impl Fields<'_> {
    fn next_field(&mut self) -> Result<Option<&'static str>, Problem> {
        let Self(entries, known) = self;
        let Some(entry) = entries.entries.next() else {
            return Ok(None);
        };
        let field =
            words::choose("key", &entry.key, known).map_err(|problem| problem.at(&entry.span))?;
        entries.claim(entry, field.into())?;
        Ok(Some(field))
    }
}

impl<'de> de::MapAccess<'de> for Fields<'_> {
    type Error = Problem;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Problem> {
        match self.next_field()? {
            Some(field) => seed.deserialize(StrDeserializer::new(field)).map(Some),
            None => Ok(None),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Problem> {
        self.0.next_value_seed(seed)
    }
}

struct Variant<'a> {
    word: &'static str,
    content: &'a Node,
}

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = Problem;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Problem> {
        Ok((
            seed.deserialize(StrDeserializer::<Problem>::new(self.word))?,
            self,
        ))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = Problem;

    fn unit_variant(self) -> Result<(), Problem> {
        match Reader::new(self.content).table()?.entries.next() {
            Some(entry) => Err(words::unknown("key", &entry.key, &[]).at(&entry.span)),
            None => Ok(()),
        }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Problem> {
        seeded(seed, self.content)
    }

    fn tuple_variant<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value, Problem> {
        de::Deserializer::deserialize_tuple(Reader::new(self.content), len, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Problem> {
        visitor.visit_map(Fields(Reader::new(self.content).table()?, fields))
    }
}
