//! Takes over the keys and the handling of TETR.IO's settings file.

use crate::{
    app::model::{Intent, Question},
    import::Controls,
};

/// Asks first, because the player's own keys are replaced.
pub fn import_controls(controls: Controls) -> Intent {
    let answers = [tr!("cancel"), tr!("use-these-keys")];
    let question = Question::new(tr!("keys"), tr!("replace-keys"), answers);
    let import = Intent::run(move |model| {
        model.profile.reload_bindings();
        let skipped = model.profile.bindings.import(&controls);
        model.profile.save_bindings();
        model.notices.confirm(tr!("keys-imported"));
        if !skipped.is_empty() {
            model.notices.report(tr!("keys-skipped", keys = skipped.join(", ")));
        }
    });
    Intent::Ask(Box::new((question, import)))
}
