//! The protocol of `referee serve`, for JavaScript: a JSON request in, and a JSON reply out.

use conformance::CORPUS;
use referee_commands::protocol::server::Server;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// The caller's source of dice.
    #[wasm_bindgen(typescript_type = "{ below(limit: number): number }")]
    pub type Roller;

    /// A whole number below `limit`, each as likely.
    #[wasm_bindgen(method)]
    fn below(this: &Roller, limit: u32) -> u32;
}

/// One conversation with the referee.
#[wasm_bindgen]
pub struct Engine(Server);

#[wasm_bindgen]
impl Engine {
    /// A conversation with no game open.
    #[wasm_bindgen(constructor)]
    pub fn new(roller: Roller) -> Self {
        Self(Server::new(&CORPUS, move |limit| roller.below(limit)))
    }

    /// The reply to one request.
    pub fn answer(&mut self, request: &str) -> String {
        self.0.answer(request.as_bytes())
    }
}
