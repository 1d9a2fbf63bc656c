//! The confirmations and errors that the player has yet to read, and when each goes away.

use std::time::Duration;

/// What a notice is about, which decides how long it stays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Topic {
    /// Something has worked. It passes by itself.
    Confirmation,
    /// Why the latest request failed. It goes with the next request.
    Request,
    /// A file that cannot be read or written. It goes once the file can be.
    Storage,
    /// A language that is damaged or did not load. It goes once that is mended.
    Language,
    /// Something that happened once. It stays until it is dismissed.
    Report,
}

pub(super) struct Notice {
    pub text: String,
    pub topic: Topic,
    /// A dismissed one is remembered while its cause lasts, so that it does not come back.
    is_dismissed: bool,
    /// When a confirmation ends. Its time starts with the first frame that is drawn.
    ends_ms: Option<u64>,
}

/// The newest first.
#[derive(Default)]
pub(super) struct Notices(Vec<Notice>);

impl Notices {
    pub(super) fn add(&mut self, topic: Topic, text: String) {
        let replaces_its_topic = topic == Topic::Confirmation;
        self.0.retain(|old| old.text != text && !(replaces_its_topic && old.topic == topic));
        self.0.insert(0, Notice { text, topic, is_dismissed: false, ends_ms: None });
    }

    /// Makes these the only notices on a topic. Those that were there already keep their place.
    pub(super) fn set(&mut self, topic: Topic, texts: &[String]) {
        self.0.retain(|old| old.topic != topic || texts.contains(&old.text));
        for text in texts.iter().rev() {
            if self.0.iter().all(|old| old.text != *text) {
                self.add(topic, text.clone());
            }
        }
    }

    pub(super) fn clear(&mut self, topic: Topic) {
        self.set(topic, &[]);
    }

    pub(super) fn unread(&self) -> impl Iterator<Item = &Notice> {
        self.0.iter().filter(|notice| !notice.is_dismissed)
    }

    pub(super) fn dismiss_newest(&mut self) {
        self.0.iter_mut().find(|notice| !notice.is_dismissed).into_iter().for_each(|notice| {
            notice.is_dismissed = true;
        });
    }

    /// Removes a confirmation that has had its time. Returns how long one has left.
    pub(super) fn expire(&mut self, now_ms: u64) -> Option<Duration> {
        self.0.retain(|notice| notice.ends_ms.is_none_or(|ends_ms| now_ms < ends_ms));
        let notice = self.0.iter_mut().find(|notice| notice.topic == Topic::Confirmation)?;
        let reading_ms = 2000 + 50 * notice.text.chars().count() as u64;
        Some(Duration::from_millis(*notice.ends_ms.get_or_insert(now_ms + reading_ms) - now_ms))
    }
}
