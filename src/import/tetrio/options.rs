//! A game's options by name, and which of them matter.

use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use crate::import::{Problem, controls::number};

/// The options that the simulation reads.
const READ: &str = "version seed gameid username handling boardwidth boardheight boardbuffer \
    bagtype no_szo kickset allow180 allow_harddrop display_hold display_next nextcount clutch \
    nolockout locktime lockresets g gincrease gmargin gravitymay20g levels startinglevel \
    levelspeed levelstatic levelstaticspeed gbase gspeed levelgbase levelgspeed objective \
    objective_type objective_count objective_time hasgarbage spinbonuses combotable b2bchaining \
    b2bcharging b2bcharge_at b2bcharge_base allclears allclear_garbage allclear_b2b \
    allclear_b2b_sends allclear_b2b_dupes openerphase garbagespecialbonus garbageincrease \
    garbagemargin garbagespeed garbagecap garbagecapmax garbageblocking passthrough \
    messiness_change messiness_inner messiness_nosame survivalmode survival_timer_itv \
    survival_messiness survival_layer_non can_undo";

/// Options that change no board, or only together with one that is refused. `*` is any text.
const HARMLESS: &str = "countdown* precountdown prestart mission* no_mission_sound zoominto slot_* \
    display_* bgmnoreset neverstopbgm song nosound nosiren noreplay *skin pro pro_* stride \
    can_retry fromretry retryisclear topoutisclear forfeit_time manual_allowed new_payback \
    noextrawidth latency* fulloffset fullinterval seed_random anchorseed physical score \
    absolute_lines objective_result x_resulttype onfail onfinish oninteraction invisible \
    master_invisible garbageare garbagearebump garbagecapmargin survival_layer_* \
    void_holes_hungryness zenlevel zenprogress zenith_* TEMP_zenith_* room_handling*";

/// Options that are supported only while they are off: false, 0 or empty.
const OFF: &str = "zenith usezenconfig zenlevels tutorial map are lineclear_are stock \
    infinite_stock infinite_hold infinite_movement infinitemovement inverted masterlevels shielded \
    usebombs void_holes garbagefavor garbagephase garbagequeue garbagecapincrease \
    garbageabsolutecap garbageattackcap messiness_center messiness_timeout b2bextras \
    allclear_charges survival_cap";

/// Options that are supported only with this value.
const FIXED: [(&str, &str); 7] = [
    ("garbagemultiplier", "1"),
    ("receivemultiplier", "1"),
    ("cancelmultiplier", "1"),
    ("garbageholesize", "1"),
    ("garbageentry", "instant"),
    ("garbagetargetbonus", "none"),
    ("roundmode", "down"),
];

/// Version 19 leaves out those that have their default value.
pub(super) struct Options(Map<String, Value>);

pub(super) fn unsupported<T>(name: &str) -> Result<T, Problem> {
    Err(Problem::UnsupportedRule(name.into()))
}

impl Options {
    pub(super) fn new(options: Map<String, Value>) -> Self {
        Self(options)
    }

    pub(super) fn add_missing(&mut self, options: Map<String, Value>) {
        options.into_iter().for_each(|(name, value)| _ = self.0.entry(name).or_insert(value));
    }

    pub(super) fn set_handling(&mut self, handling: Value) {
        self.0.insert("handling".into(), handling);
    }

    /// `Null` if it is left out.
    pub(super) fn get(&self, name: &str) -> &Value {
        self.0.get(name).unwrap_or(&Value::Null)
    }

    pub(super) fn flag(&self, name: &str, default: bool) -> Result<bool, Problem> {
        match self.get(name) {
            Value::Null => Ok(default),
            Value::Bool(is_on) => Ok(*is_on),
            _ => unsupported(name),
        }
    }

    pub(super) fn number(
        &self,
        name: &str,
        default: f64,
        range: RangeInclusive<f64>,
    ) -> Result<f64, Problem> {
        let found = if self.get(name).is_null() { Some(default) } else { number(self.get(name)) };
        found.filter(|found| range.contains(found)).map_or_else(|| unsupported(name), Ok)
    }

    pub(super) fn whole(
        &self,
        name: &str,
        default: u32,
        range: RangeInclusive<u32>,
    ) -> Result<u32, Problem> {
        let range = f64::from(*range.start())..=f64::from(*range.end());
        let found = self.number(name, default.into(), range)?;
        if found.fract() == 0.0 { Ok(found as u32) } else { unsupported(name) }
    }

    /// What the option's word stands for. The first choice is the default.
    pub(super) fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<T, Problem> {
        let value = self.get(name);
        let found = choices.iter().find(|(word, _)| value.is_null() || value == word);
        found.map_or_else(|| unsupported(name), |&(_, choice)| Ok(choice))
    }

    /// Refuses any option that is known to need a rule which the simulation lacks.
    pub(super) fn check_supported(&self) -> Result<(), Problem> {
        let is_off = |value: &Value| {
            value.is_null() || value == false || value == "" || number(value) == Some(0.0)
        };
        let is_usual = |value: &Value, usual: &str| {
            value.is_null()
                || value == usual
                || number(value).is_some_and(|it| usual.parse() == Ok(it))
        };
        let on = OFF.split(' ').find(|name| !is_off(self.get(name)));
        let changed = FIXED.into_iter().find(|(name, usual)| !is_usual(self.get(name), usual));
        on.or(changed.map(|(name, _)| name)).map_or(Ok(()), unsupported)
    }

    pub(super) fn first_unknown(&self) -> Option<&str> {
        let is_known = |name: &str| {
            let lists = [READ, HARMLESS, OFF].into_iter().flat_map(|list| list.split(' '));
            lists.chain(FIXED.map(|(name, _)| name)).any(|known| match known.split_once('*') {
                Some((start, end)) => name.starts_with(start) && name.ends_with(end),
                None => name == known,
            })
        };
        self.0.keys().map(String::as_str).find(|name| !is_known(name))
    }
}
