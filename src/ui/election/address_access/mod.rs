//! Following an address: asking it for its file, again and again.

mod fetch;

use std::cell::RefCell;
use std::rc::Rc;

use super::unpacking::Unpacker;
use crate::election::desk::{Address, Polling, Trouble};
use fetch::{fetch, fetch_for_the_first_time};

/// An address that has given a file.
#[derive(Clone)]
pub struct OpenAddress {
    pub address: Address,
    /// Its first answer, unpacked if that was a workbook.
    pub bytes: Rc<[u8]>,
    /// Shared between clones, so that "Try now" does not forget how long the host has been down.
    polling: Rc<RefCell<Polling>>,
    unpacker: Unpacker,
}

impl OpenAddress {
    /// Fetches the address for the first time. A failure is a sentence or two.
    pub async fn open(address: Address) -> Result<Self, String> {
        let file = fetch_for_the_first_time(&address).await.map_err(|why| why.to_string())?;
        let polling = Polling::start(file.clone()).map_err(|why| why.to_string())?;
        let polling = Rc::new(RefCell::new(polling));
        let mut unpacker = Unpacker::default();
        Ok(Self { bytes: unpacker.unpack(file).await?, address, polling, unpacker })
    }

    /// How long to wait before the next look.
    pub fn wait_millis(&self) -> u32 {
        1000 * self.polling.borrow().wait
    }

    pub async fn look(&mut self) -> Result<Rc<[u8]>, Trouble> {
        let is_confirming = self.polling.borrow().is_confirming();
        let answer = fetch(&self.address, is_confirming).await;
        let judged = self.polling.borrow_mut().judge(answer);
        let file = judged.map_err(|why| Trouble::Other(why.to_string()))?;
        self.unpacker.unpack(file).await.map_err(Trouble::Other)
    }
}
