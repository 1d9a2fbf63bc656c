//! The confirmations and errors that the player has yet to read, and when each goes away.

use std::time::Duration;

/// What a notice is about, which decides how long it stays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    /// Something has worked. The notice disappears after a few seconds.
    Confirmation,
    /// The latest request failed. The next request clears the notice.
    Request,
    /// A file cannot be read or written. The notice stays until it can be.
    Storage,
    /// A language is damaged or did not load. The notice stays until that is fixed.
    Language,
    /// Something that happened once. It stays until it is dismissed.
    Report,
}

pub struct Notice {
    pub text: String,
    pub topic: Topic,
    /// A dismissed notice is kept while its cause lasts, so that it does not come back.
    is_dismissed: bool,
    /// When a confirmation ends. Its time starts with the first frame that is drawn.
    ends_ms: Option<u64>,
}

/// The notices, newest first.
#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    /// Says that something has worked.
    pub fn confirm(&mut self, text: impl Into<String>) {
        self.add(Topic::Confirmation, text.into());
    }

    /// Says why the latest request has failed.
    pub fn fail(&mut self, error: impl ToString) {
        self.add(Topic::Request, error.to_string());
    }

    /// Says something that must be read, whatever the player does next.
    pub fn report(&mut self, text: impl ToString) {
        self.add(Topic::Report, text.to_string());
    }

    fn add(&mut self, topic: Topic, text: String) {
        let replaces_its_topic = topic == Topic::Confirmation;
        self.0.retain(|old| old.text != text && !(replaces_its_topic && old.topic == topic));
        self.0.insert(0, Notice { text, topic, is_dismissed: false, ends_ms: None });
    }

    /// Makes these the only notices on a topic. Those that were there already keep their place.
    pub fn set(&mut self, topic: Topic, texts: &[String]) {
        self.0.retain(|old| old.topic != topic || texts.contains(&old.text));
        for text in texts.iter().rev() {
            if self.0.iter().all(|old| old.text != *text) {
                self.add(topic, text.clone());
            }
        }
    }

    pub fn clear(&mut self, topic: Topic) {
        self.set(topic, &[]);
    }

    pub fn unread(&self) -> impl Iterator<Item = &Notice> {
        self.0.iter().filter(|notice| !notice.is_dismissed)
    }

    pub fn dismiss_newest(&mut self) {
        self.0.iter_mut().find(|notice| !notice.is_dismissed).into_iter().for_each(|notice| {
            notice.is_dismissed = true;
        });
    }

    /// Removes a confirmation whose time is up. Returns how long any other has left.
    pub fn expire(&mut self, now_ms: u64) -> Option<Duration> {
        self.0.retain(|notice| notice.ends_ms.is_none_or(|ends_ms| now_ms < ends_ms));
        let notice = self.0.iter_mut().find(|notice| notice.topic == Topic::Confirmation)?;
        let reading_ms = 2000 + 50 * notice.text.chars().count() as u64;
        Some(Duration::from_millis(*notice.ends_ms.get_or_insert(now_ms + reading_ms) - now_ms))
    }
}
