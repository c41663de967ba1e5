//! Ranks texts against a question: BM25 over stems, with words that are alike and typing slips.

use std::collections::{BTreeMap, BTreeSet};

use super::stems::{self, Word};

/// How soon more of one word stops counting.
const SATURATION: f32 = 1.2;
/// What a word counts for when it only stands for the one asked.
const ALIKE: f32 = 0.7;
const SLIP: f32 = 0.8;
const BEGUN: f32 = 0.5;
/// What two words in the question's own order add.
const PAIR: f32 = 0.5;
/// The share of the score that goes to an entry's best line, where the words stand together.
const BEST_LINE: f32 = 0.5;

/// One thing to be found: its lines of text, each with its weight.
pub type Entry<'a> = Vec<(&'a str, f32)>;

#[derive(Debug)]
struct Line {
    entry: usize,
    weight: f32,
    length: f32,
}

/// Entries, ready to be searched.
#[derive(Debug, Default)]
pub struct Index {
    lines: Vec<Line>,
    /// The weighted number of words in each entry, over the mean.
    lengths: Vec<f32>,
    /// The lines that hold each stem, and each pair of neighbouring stems.
    places: BTreeMap<String, Vec<usize>>,
    /// The stem of each word as it is written, to correct slips by.
    spellings: BTreeMap<String, String>,
    /// Sets of stems, or pairs of them, that players use for the same thing.
    alike: Vec<Vec<String>>,
}

/// An entry, held against a question.
#[derive(Clone, Debug)]
pub struct Hit {
    /// Its place among the entries.
    pub entry: usize,
    /// How well it answers.
    pub score: f32,
    /// How well each of its lines does.
    pub lines: Vec<f32>,
    /// How much of the question it has a word for, from 0 to 1. Rare words count for more.
    pub share: f32,
}

/// What an entry or a line has gathered.
#[derive(Clone, Copy, Debug, Default)]
struct Sum {
    score: f32,
    /// The weight of the question's words that it has.
    matched: f32,
}

fn pairs(words: &[Word]) -> impl Iterator<Item = String> {
    (words.iter().zip(words.iter().skip(1))).map(|(a, b)| format!("{} {}", a.stem, b.stem))
}

impl Index {
    /// Indexes entries. Each of `alike` is some words or pairs of words, between commas.
    pub fn new(entries: &[Entry<'_>], alike: &[String]) -> Self {
        let (mut index, mut reader) = (Self::default(), stems::Reader::default());
        for (entry, lines) in entries.iter().enumerate() {
            let mut length = 0.0;
            for &(text, weight) in lines {
                let words = reader.words(text);
                let stems = words.iter().map(|word| word.stem.clone());
                for term in stems.chain(pairs(&words)).collect::<BTreeSet<_>>() {
                    index
                        .places
                        .entry(term)
                        .or_default()
                        .push(index.lines.len());
                }
                length += weight * words.len() as f32;
                index.lines.push(Line {
                    entry,
                    weight,
                    length: words.len() as f32,
                });
            }
            index.lengths.push(length);
        }
        let mean = index.lengths.iter().sum::<f32>() / entries.len() as f32;
        index.lengths.iter_mut().for_each(|length| *length /= mean);
        for set in alike {
            let term = |phrase| {
                let stems = reader.words(phrase).into_iter().map(|word| word.stem);
                Vec::from_iter(stems).join(" ")
            };
            index.alike.push(set.split(',').map(term).collect());
        }
        index.spellings = reader.into_spellings();
        index
    }

    /// How well each entry answers a question, in the entries' order.
    pub fn search(&self, question: &str) -> Vec<Hit> {
        let mut words = stems::Reader::default().words(question);
        words.truncate(super::MOST_WORDS);
        let mut asked: Vec<Vec<(String, f32)>> = Vec::new();
        let last = words.len().saturating_sub(1);
        for (at, word) in words.iter_mut().enumerate() {
            let meant = self.meant(word, at == last);
            word.stem = meant.first().map_or("", |(stem, _)| stem).to_owned();
            asked.push(meant);
        }
        asked.extend(pairs(&words).map(|pair| vec![(pair, 1.0)]));
        asked.sort_by(|a, b| a.first().map(|a| &a.0).cmp(&b.first().map(|b| &b.0)));
        asked.dedup();

        let (mut entries, mut lines) = (
            vec![Sum::default(); self.lengths.len()],
            vec![Sum::default(); self.lines.len()],
        );
        let mut whole = f32::EPSILON;
        for meant in &asked {
            whole += self.add(&self.with_alike(meant), &mut entries, &mut lines);
        }
        let mut hits: Vec<_> = (entries.into_iter().enumerate())
            .map(|(entry, sum)| Hit {
                entry,
                score: sum.score,
                lines: Vec::new(),
                share: sum.matched / whole,
            })
            .collect();
        for (line, sum) in self.lines.iter().zip(lines) {
            if let Some(hit) = hits.get_mut(line.entry) {
                hit.lines
                    .push(sum.score * line.weight.min(1.0).sqrt() / (0.8 + line.length / 30.0));
            }
        }
        for hit in &mut hits {
            hit.score += BEST_LINE * hit.lines.iter().copied().fold(0.0, f32::max);
        }
        hits
    }

    /// The stems that a typed word may stand for, likeliest first.
    fn meant(&self, word: &Word, is_last: bool) -> Vec<(String, f32)> {
        let mut alike = self.alike.iter().flatten().flat_map(|term| term.split(' '));
        if self.places.contains_key(&word.stem) || alike.any(|stem| stem == word.stem) {
            return vec![(word.stem.clone(), 1.0)];
        }
        let mut near = Vec::new();
        for (spelling, stem) in &self.spellings {
            if let Some(edits) = stems::slips(&word.typed, spelling) {
                near.push((stem.clone(), SLIP.powi(edits)));
            } else if is_last && word.typed.len() > 2 && spelling.starts_with(&word.typed) {
                near.push((stem.clone(), BEGUN));
            }
        }
        near.sort_by(|a, b| b.1.total_cmp(&a.1));
        near
    }

    /// Terms and their weights, with those that are alike. A pair counts for less than a word,
    /// since its words count too.
    fn with_alike<'a>(&'a self, meant: &'a [(String, f32)]) -> Vec<(&'a str, f32)> {
        let mut terms = Vec::new();
        for (term, weight) in meant {
            let own = if term.contains(' ') { PAIR } else { 1.0 };
            terms.push((&**term, weight * own));
            let sets = self.alike.iter().filter(|set| set.contains(term));
            let others = sets.flatten().filter(|other| *other != term);
            terms.extend(others.map(|other| (&**other, weight * ALIKE)));
        }
        terms
    }

    /// Adds to each entry's score, and each line's, that of the best of these terms. Gives the
    /// weight of the word that they stand for: the most, if nothing has it, and none for a pair.
    fn add(&self, terms: &[(&str, f32)], entries: &mut [Sum], lines: &mut [Sum]) -> f32 {
        let (mut of_entries, mut of_lines) = (BTreeMap::new(), BTreeMap::new());
        let raise = |best: &mut BTreeMap<usize, f32>, at, score: f32| {
            let best = best.entry(at).or_default();
            *best = best.max(score);
        };
        // A rare word that stands for a common one is worth no more than the common one.
        let mut most = f32::MAX;
        for (at, &(term, weight)) in terms.iter().enumerate() {
            let Some(places) = self.places.get(term) else {
                continue;
            };
            let mut counts = BTreeMap::<usize, f32>::new();
            for line in places.iter().filter_map(|at| self.lines.get(*at)) {
                *counts.entry(line.entry).or_default() += line.weight;
            }
            let spread: f32 = counts.values().map(|count| count.min(1.0)).sum();
            let rarity = ((entries.len() as f32 + 1.0) / (spread + 0.5))
                .ln()
                .min(most);
            if at == 0 {
                most = rarity;
            }
            for (entry, count) in counts {
                let length = 0.5 + 0.5 * self.lengths.get(entry).unwrap_or(&1.0);
                let share = count * (SATURATION + 1.0) / (count + SATURATION * length);
                raise(&mut of_entries, entry, weight * rarity * share);
            }
            for line in places {
                raise(&mut of_lines, *line, weight * rarity);
            }
        }
        let is_pair = terms.first().is_some_and(|(term, _)| term.contains(' '));
        let unknown = ((entries.len() as f32 + 1.0) / 0.5).ln();
        let best = of_lines.values().copied().reduce(f32::max);
        let weight = if is_pair {
            0.0
        } else {
            best.unwrap_or(unknown)
        };
        for (sums, best) in [(entries, of_entries), (lines, of_lines)] {
            for (at, score) in best {
                if let Some(sum) = sums.get_mut(at) {
                    sum.score += score;
                    sum.matched += score.min(weight);
                }
            }
        }
        weight
    }
}
