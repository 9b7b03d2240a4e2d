//! The engine's rules, played in words.

mod arcade;
mod cascade;
mod chance;
mod checksum;
mod classic;
mod copied;
mod deadlines;
mod events;
mod fading;
mod founding;
mod games;
mod goals;
mod handling;
mod initial;
mod league;
mod modern;
mod properties;
mod rising;
mod rollback;
mod shared_well;
mod teams;
mod versus;
