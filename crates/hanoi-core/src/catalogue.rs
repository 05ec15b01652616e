//! Things that are chosen by name: formats, labels, solvers, back ends and problems.

/// A name that is not on the list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {kind} named {given:?}: use one of {}", known.join(", "))]
pub struct UnknownName {
    kind: &'static str,
    given: String,
    known: Vec<&'static str>,
}

impl UnknownName {
    /// The choice that has the `given` name, in either case.
    #[doc(hidden)]
    pub fn look_up<T: Copy>(
        kind: &'static str,
        given: &str,
        choices: impl Iterator<Item = T> + Clone,
        name: fn(T) -> &'static str,
    ) -> Result<T, Self> {
        let found = choices.clone().find(|&choice| name(choice).eq_ignore_ascii_case(given.trim()));
        found.ok_or_else(|| Self { kind, given: given.into(), known: choices.map(name).collect() })
    }
}

/// Declares an enum whose every variant is followed by the one record that describes it.
///
/// From those entries come the enum, its list `ALL`, its private `description`, its `name`, and
/// parsing and displaying by that name. So they cannot disagree, and none can be forgotten.
/// It serves this workspace, and is no part of the stable interface.
#[doc(hidden)]
#[macro_export]
macro_rules! catalogue {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident, called $kind:literal, described by $record:ty {
            $($(#[doc = $doc:literal])+ $(#[cfg($enabled:meta)])? $variant:ident => $entry:expr,)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[doc = $doc])+ $(#[cfg($enabled)])? $variant,)+
        }

        impl $name {
            #[doc = concat!("Every ", $kind, ".")]
            pub const ALL: &[Self] = &[$($(#[cfg($enabled)])? Self::$variant,)+];

            /// Its name on the command line.
            pub const fn name(self) -> &'static str {
                self.description().name
            }

            pub(crate) const fn description(self) -> $record {
                match self {
                    $($(#[cfg($enabled)])? Self::$variant => $entry,)+
                }
            }
        }

        impl ::std::fmt::Display for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl ::std::str::FromStr for $name {
            type Err = $crate::UnknownName;

            fn from_str(given: &str) -> Result<Self, $crate::UnknownName> {
                $crate::UnknownName::look_up($kind, given, Self::ALL.iter().copied(), Self::name)
            }
        }
    };
}
