//! Saving boards and the solver's results as files. A job draws them, so that no frame waits.

use base64::{Engine as _, engine::general_purpose::STANDARD};
use egui::Ui;

use super::Solver;
use crate::{
    app::{
        features::study::{StudyIntent, intent::Published},
        model::{Model, ViewContext, format},
        platform::JobRunner,
        widgets::{caption, style::Named as _},
    },
    jobs::{Export, Exported, Job, Outcome},
    render::{Format, Palette, Style},
    study::{AnswerFile, Diagram, Fumen},
    text::Error,
    widget::Colours,
};

/// Each format with its name, and that of its file.
const FORMATS: [(Format, &str, &str); 4] = [
    (Format::Png, "PNG", "polyfall-solver.png"),
    (Format::Svg, "SVG", "polyfall-solver.svg"),
    (Format::Gif, "GIF", "polyfall-solver.gif"),
    (Format::Csv, "CSV", "polyfall-solver.csv"),
];

#[derive(Default)]
pub struct Exporter {
    runner: JobRunner,
    /// The name of the file that is being made.
    name: &'static str,
}

pub(super) fn controls(
    ui: &mut Ui,
    view: ViewContext,
    has_own_colours: &mut bool,
    subject: Published,
) -> Option<StudyIntent> {
    let row = ui.horizontal_wrapped(|ui| {
        let copy = if subject == Published::Steps { tr!("copy-steps") } else { tr!("copy-fumen") };
        let mut asked = ui.button(copy).clicked().then_some(StudyIntent::CopyResult(subject));
        if ui.available_size_before_wrap().x < 330.0 {
            ui.end_row();
        }
        ui.set_row_height(ui.spacing().interact_size.y);
        caption(ui, view, tr!("save"));
        for (format, name, file) in FORMATS {
            if ui.button(name).named(&tr!("save-as", format = name)).clicked() {
                asked = Some(StudyIntent::SaveResult(subject, format, file));
            }
        }
        if ui.available_size_before_wrap().x < 200.0 {
            ui.end_row();
        }
        *has_own_colours ^= ui.checkbox(&mut !*has_own_colours, tr!("fumen-colours")).changed();
        asked
    });
    row.inner
}

fn palette_of(colours: &Colours) -> Palette {
    let rgb = |colour: egui::Color32| u32::from_be_bytes([0, colour.r(), colour.g(), colour.b()]);
    Palette {
        board: rgb(colours.board),
        line: rgb(colours.panel),
        grey: rgb(colours.garbage),
        text: rgb(colours.text),
        pieces: colours.pieces.map(rgb),
        joins_pieces: true,
    }
}

fn nothing() -> Error {
    Error::new(tr!("nothing-found"))
}

impl Solver {
    pub fn fumen_of(&self, subject: Published) -> Result<Fumen, Error> {
        match subject {
            Published::Steps => self.steps.as_ref().ok_or_else(nothing)?.solution.steps_fumen(),
            Published::Solutions => self.answer().ok_or_else(nothing)?.to_fumen(),
            Published::Failing => self.answer().ok_or_else(nothing)?.failing_fumen(),
        }
    }
}

impl Exporter {
    pub fn save_result(
        &mut self,
        model: &Model,
        solver: &Solver,
        subject: Published,
        file: (Format, &'static str),
    ) -> Result<(), Error> {
        let (diagram, subject) = match (subject, &solver.steps, solver.answer()) {
            (Published::Steps, Some(steps), _) => (steps.solution.diagram()?, Exported::Steps),
            (Published::Solutions, _, Some(answer)) => {
                (answer.diagram().clone(), Exported::Solutions(AnswerFile::of(answer)))
            }
            (Published::Failing, _, Some(answer)) => {
                (answer.diagram().clone(), Exported::Failing(AnswerFile::of(answer)))
            }
            _ => return Err(nothing()),
        };
        self.start(model, (&diagram, subject), file, solver.has_own_colours);
        Ok(())
    }

    /// Saves a diagram's open page, or its solution, as a PNG.
    pub fn save_picture(
        &mut self,
        model: &Model,
        diagram: &Diagram,
        subject: Exported,
        has_own_colours: bool,
    ) {
        self.start(model, (diagram, subject), (Format::Png, "polyfall-board.png"), has_own_colours);
    }

    fn start(
        &mut self,
        model: &Model,
        (diagram, subject): (&Diagram, Exported),
        (format, name): (Format, &'static str),
        has_own_colours: bool,
    ) {
        let palette = if has_own_colours { palette_of(&model.theme.0) } else { Palette::FUMEN };
        let export = Export {
            diagram: diagram.to_string(),
            subject,
            format,
            style: Style { palette, ..Style::default() },
        };
        self.runner.start(&model.ctx, Job::Export(Box::new(export)));
        self.name = name;
    }

    pub fn update(&mut self, model: &mut Model) {
        match self.runner.take_outcome() {
            Some(Outcome::File(bytes)) => {
                model.files.save(self.name, STANDARD.decode(bytes).unwrap_or_default())
            }
            Some(Outcome::Failed(cause, _)) => model.notices.fail(format::capitalised(&cause)),
            Some(_) => model.notices.fail(tr!("solver-did-not-load")),
            None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_command_lines_own_colours_are_the_default_themes() {
        assert_eq!(palette_of(&crate::widget::Theme::default().0), Palette::POLYFALL);
    }
}
