//! What the solver is asked, and the controls for that.

use egui::{DragValue, Ui};

use crate::{
    Command, Shape,
    app::{
        model::ViewContext,
        widgets::{caption, style},
    },
    study::{Diagram, Pattern, Query},
    text::Error,
};

/// With more different pieces, a list to pick the one to save from would be useless.
const MOST_PIECES_LISTED: usize = 18;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Chance,
    Solutions,
    Minimal,
    Previews,
    Cover,
    Setups,
    Spins,
    Combo,
}

#[derive(Clone, PartialEq)]
pub struct Question {
    pub kind: Kind,
    /// The lines, if not the usual ones.
    pub lines: Option<u32>,
    keep: Option<Shape>,
    /// The previews, if not the mode's.
    previews: Option<u32>,
    mirrors: bool,
    /// The pieces of a setup, or 0 for as many as it needs.
    pieces: u32,
    allows_holes: bool,
    pub rows: u32,
    helpers: u32,
    holds: bool,
    flips: bool,
}

impl Default for Question {
    fn default() -> Self {
        Self {
            kind: Kind::default(),
            lines: None,
            keep: None,
            previews: None,
            mirrors: false,
            pieces: 0,
            allows_holes: true,
            rows: 2,
            helpers: 2,
            holds: true,
            flips: true,
        }
    }
}

impl Kind {
    const ALL: [Self; 8] = [
        Self::Chance,
        Self::Solutions,
        Self::Minimal,
        Self::Previews,
        Self::Cover,
        Self::Setups,
        Self::Spins,
        Self::Combo,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Chance => tr!("perfect-clear"),
            Self::Solutions => tr!("find-solutions"),
            Self::Minimal => tr!("find-minimal"),
            Self::Previews => tr!("find-previews"),
            Self::Cover => tr!("find-cover"),
            Self::Setups => tr!("find-setups"),
            Self::Spins => tr!("spins"),
            Self::Combo => tr!("find-combo"),
        }
    }

    fn help(self) -> Option<&'static str> {
        Some(match self {
            Self::Chance | Self::Solutions => return None,
            Self::Minimal => tr!("help-minimal"),
            Self::Previews => tr!("help-previews"),
            Self::Cover => tr!("help-cover"),
            Self::Setups => tr!("help-setups"),
            Self::Spins => tr!("help-spins"),
            Self::Combo => tr!("help-combo"),
        })
    }

    pub fn has_lines(self) -> bool {
        !matches!(self, Self::Cover | Self::Setups | Self::Combo)
    }
}

impl Question {
    /// The diagram without the commands that are switched off.
    pub fn rules_for(&self, diagram: Diagram) -> Result<Diagram, Error> {
        let mut off = [(self.holds, Command::Hold), (self.flips, Command::Flip)]
            .into_iter()
            .filter(|(is_on, _)| !is_on);
        off.try_fold(diagram, |diagram, (_, command)| diagram.without(command))
    }

    pub fn query(&self, diagram: &Diagram) -> Query {
        let mode = diagram.mode();
        let keep = self
            .keep
            .filter(|keep| savable(diagram).contains(keep))
            .map(|keep| Pattern::name_of(keep, mode));
        match self.kind {
            Kind::Chance => Query::Chance,
            Kind::Solutions => Query::Solutions { keep },
            Kind::Minimal => Query::Minimal { keep },
            Kind::Previews => {
                Query::Previews(self.previews.map_or(mode.previews(), |own| own as usize))
            }
            Kind::Cover => Query::Cover { mirror: self.mirrors },
            Kind::Setups => Query::Setups {
                pieces: (self.pieces > 0).then_some(self.pieces as usize),
                holes: self.allows_holes,
            },
            Kind::Spins => Query::Spins { rows: self.rows, helpers: self.helpers as usize },
            Kind::Combo => Query::Combo,
        }
    }

    pub fn edit(&mut self, ui: &mut Ui, view: ViewContext, diagram: &Diagram) {
        let (mode, names) = (diagram.mode(), Kind::ALL.map(|kind| kind.name().to_owned()));
        ui.scope(|ui| {
            ui.spacing_mut().combo_width = ui.available_width();
            ui.spacing_mut().combo_height = 400.0;
            if let Some(picked) = style::picker(ui, tr!("what-to-find"), &names, self.kind as usize)
            {
                // For spins the lines mean something else.
                self.lines.take_if(|_| [self.kind, Kind::ALL[picked]].contains(&Kind::Spins));
                self.kind = Kind::ALL[picked];
            }
        });
        self.kind.help().into_iter().for_each(|help| _ = caption(ui, view, help));
        match self.kind {
            Kind::Chance | Kind::Combo => {}
            Kind::Solutions | Kind::Minimal => self.pick_save(ui, diagram),
            Kind::Previews => {
                let usual = mode.previews() as u32;
                let mut previews = self.previews.unwrap_or(usual);
                number(ui, tr!("previews-seen"), &mut previews, 0..=12);
                self.previews = Some(previews).filter(|&own| own != usual);
            }
            Kind::Cover => _ = ui.checkbox(&mut self.mirrors, tr!("with-mirrors")),
            Kind::Setups => {
                number(ui, tr!("setup-pieces"), &mut self.pieces, 0..=32);
                ui.checkbox(&mut self.allows_holes, tr!("allow-holes"));
            }
            Kind::Spins => {
                number(
                    ui,
                    tr!("spin-rows"),
                    &mut self.rows,
                    1..=mode.tallest_piece().max(4) as u32,
                );
                number(ui, tr!("spin-helpers"), &mut self.helpers, 0..=4);
            }
        }
        ui.horizontal_wrapped(|ui| {
            let switches = [
                (Command::Hold, &mut self.holds, tr!("hold")),
                (Command::Flip, &mut self.flips, tr!("half-turn")),
            ];
            for (_, is_on, name) in switches.into_iter().filter(|switch| mode.allows(switch.0)) {
                ui.checkbox(is_on, name).accessible_name(tr!("solver-may-use", command = name));
            }
        });
    }

    fn pick_save(&mut self, ui: &mut Ui, diagram: &Diagram) {
        let pieces = savable(diagram);
        let names = pieces.iter().map(|&piece| Pattern::name_of(piece, diagram.mode()));
        let names = Vec::from_iter(["–".to_owned()].into_iter().chain(names));
        let current =
            pieces.iter().position(|&piece| Some(piece) == self.keep).map_or(0, |at| at + 1);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().combo_width = 60.0;
            if let Some(picked) = style::picker(ui, tr!("piece-to-save"), &names, current) {
                self.keep = picked.checked_sub(1).map(|at| pieces[at]);
            }
            ui.label(tr!("piece-to-save"));
        });
    }
}

/// The pieces that one may be saved of.
fn savable(diagram: &Diagram) -> Vec<Shape> {
    let held = diagram.position.held().filter(|held| !diagram.queue.pieces().contains(held));
    diagram.queue.pieces().iter().copied().chain(held).take(MOST_PIECES_LISTED).collect()
}

fn number(ui: &mut Ui, name: &str, value: &mut u32, range: std::ops::RangeInclusive<u32>) {
    ui.horizontal_wrapped(|ui| {
        ui.add(DragValue::new(value).range(range).speed(0.05)).accessible_name(name);
        ui.label(name);
    });
}
