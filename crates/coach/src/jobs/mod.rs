//! The coach's long work, as messages to and from a worker. Every step passes the checker before
//! it is explained.

mod checked;
mod hint;
mod messages;
mod tidy;
mod why;

pub use messages::{Evidence, Reply, Request, Rules, Step};

use nineset_explain::{Frame, phrase};

/// Does the work, telling `progress` how far it has come, from 0 to 1.
pub fn answer(request: Request, progress: &mut dyn FnMut(f32)) -> Reply {
    let reply = match request {
        Request::Hint(evidence, rules) => hint::hint(&evidence, rules),
        Request::Tidy { position, stale } => {
            Ok(Reply::Hint { step: Box::new(tidy::tidy(&position, stale)), accepted: Vec::new() })
        }
        Request::Why { position, question, rules } => {
            why::why(&position, question, rules, progress)
        }
    };
    reply.unwrap_or_else(|refusal| {
        let sentence = phrase!(
            "Nineset found a step here, but could not verify it, so it is not shown \
             ({refusal.to_string()}). That is a fault in Nineset, not in your game."
        );
        Reply::Remark(Frame { sentence, ..Frame::default() })
    })
}
