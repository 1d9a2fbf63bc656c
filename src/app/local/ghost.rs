use crate::{
    app::{format, ranked::Visitor, stored::SavedGhost},
    replay::Session,
};

/// A replay to race against, with the same pieces.
#[derive(Debug)]
pub(in crate::app) struct Ghost {
    /// At its start.
    pub session: Session,
    /// The server whose tables it was chosen from.
    pub visitor: Option<Visitor>,
    player: Option<String>,
    figure: Option<u64>,
}

impl Ghost {
    pub(in crate::app) fn new(
        mut session: Session,
        player: Option<String>,
        visitor: Option<Visitor>,
    ) -> Self {
        session.seek(u64::MAX);
        let figure = session.game().ranked_figure();
        session.rewind();
        Self { session, visitor, player, figure }
    }

    pub(super) fn to_saved(&self) -> SavedGhost {
        SavedGhost { player: self.player.clone(), replay: self.session.replay().clone() }
    }

    pub(in crate::app) fn name(&self) -> String {
        self.player.as_ref().map_or(tr!("the-ghost").into(), |name| tr!("ghost-of", name = name))
    }

    /// Its name, and what there is to beat.
    pub(in crate::app) fn result(&self) -> String {
        let ranking = self.session.game().mode().ranked_by();
        let figure = self.figure.map(|figure| format!(": {}", format::figure(ranking, figure)));
        self.name() + &figure.unwrap_or_default()
    }
}

impl PartialEq for Ghost {
    fn eq(&self, other: &Self) -> bool {
        self.session.replay() == other.session.replay()
    }
}
