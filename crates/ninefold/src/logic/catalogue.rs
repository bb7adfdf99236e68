//! Every technique in one order: the simplest first, and a special case before what includes it.

use super::board::Board;
use super::search::{Flow, Search};
use super::{Family, Level, techniques};

pub(crate) struct Entry {
    pub name: &'static str,
    pub title: &'static str,
    pub level: Level,
    pub family: Family,
    pub lesson: &'static str,
}

macro_rules! catalogue {
    ($($variant:ident in $module:ident: $name:literal, $title:literal, $level:ident, $family:ident;)*) => {
        /// A named way of reasoning. Techniques sort in the catalogue's order, the simplest first.
        ///
        /// ```
        /// use ninefold::{Level, Technique};
        ///
        /// let technique: Technique = "X-Wing".parse()?;
        /// assert_eq!((technique.name(), technique.level()), ("x-wing", Level::Hard));
        /// # Ok::<(), ninefold::NameError>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!($title, ".")] $variant,)*
        }

        const ENTRIES: &[Entry] = &[$(Entry {
            name: $name,
            title: $title,
            level: Level::$level,
            family: Family::$family,
            lesson: include_str!(concat!("words/lessons/", $name, ".md")),
        },)*];

        impl Technique {
            /// The catalogue, in order.
            pub const ALL: &'static [Self] = &[$(Self::$variant,)*];

            pub(crate) fn entry(self) -> &'static Entry {
                &ENTRIES[self as usize]
            }

            pub(super) fn find<const W: usize>(self, board: &Board<W>, search: &mut Search) -> Flow {
                match self {
                    $(Self::$variant => techniques::$module::find(board, search),)*
                }
            }
        }
    };
}

catalogue! {
    FullHouse in full_house: "full-house", "Full House", Easy, Singles;
    HiddenSingle in hidden_single: "hidden-single", "Hidden Single", Easy, Singles;
    NakedSingle in naked_single: "naked-single", "Naked Single", Easy, Singles;
    CageLastCell in cage_last_cell: "cage-last-cell", "Last Cell of a Cage", Easy, Cages;
    CageCombination in cage_combination: "cage-combination", "Cage Combination", Easy, Cages;
    RuleOf45 in rule_of_45: "rule-of-45", "Rule of 45", Easy, Cages;
    Pointing in pointing: "pointing", "Pointing", Medium, Intersections;
    Claiming in claiming: "claiming", "Claiming", Medium, Intersections;
    LockedInCage in locked_in_cage: "locked-in-cage", "Locked in a Cage", Medium, Cages;
    NakedPair in naked_pair: "naked-pair", "Naked Pair", Medium, Subsets;
    HiddenPair in hidden_pair: "hidden-pair", "Hidden Pair", Medium, Subsets;
    CageFit in cage_fit: "cage-fit", "Cage Fit", Medium, Cages;
    NakedTriple in naked_triple: "naked-triple", "Naked Triple", Medium, Subsets;
    Innies in innies: "innies", "Innies", Medium, Cages;
    Outies in outies: "outies", "Outies", Medium, Cages;
    HiddenTriple in hidden_triple: "hidden-triple", "Hidden Triple", Medium, Subsets;
    LawOfLeftovers in law_of_leftovers: "law-of-leftovers", "Law of Leftovers", Hard, Leftovers;
    CageConflict in cage_conflict: "cage-conflict", "Cage Conflict", Hard, Cages;
    InniesAndOuties in innies_and_outies: "innies-and-outies", "Innies and Outies", Hard, Cages;
    XWing in x_wing: "x-wing", "X-Wing", Hard, Fish;
    NakedQuad in naked_quad: "naked-quad", "Naked Quad", Hard, Subsets;
    RemotePair in remote_pair: "remote-pair", "Remote Pair", Hard, Chains;
    BugPlusOne in bug_plus_one: "bug-plus-one", "BUG+1", Hard, Uniqueness;
    Skyscraper in skyscraper: "skyscraper", "Skyscraper", Hard, SingleDigit;
    TwoStringKite in two_string_kite: "two-string-kite", "Two-String Kite", Hard, SingleDigit;
    Swordfish in swordfish: "swordfish", "Swordfish", Hard, Fish;
    XyWing in xy_wing: "xy-wing", "XY-Wing", Hard, Wings;
    TurbotFish in turbot_fish: "turbot-fish", "Turbot Fish", Hard, SingleDigit;
    EmptyRectangle in empty_rectangle: "empty-rectangle", "Empty Rectangle", Hard, SingleDigit;
    UniqueRectangle1 in unique_rectangle_1: "unique-rectangle-1", "Unique Rectangle Type 1", Hard, Uniqueness;
    XyzWing in xyz_wing: "xyz-wing", "XYZ-Wing", Hard, Wings;
    WWing in w_wing: "w-wing", "W-Wing", Hard, Wings;
    UniqueRectangle2 in unique_rectangle_2: "unique-rectangle-2", "Unique Rectangle Type 2", Hard, Uniqueness;
    UniqueRectangle3 in unique_rectangle_3: "unique-rectangle-3", "Unique Rectangle Type 3", Hard, Uniqueness;
    UniqueRectangle4 in unique_rectangle_4: "unique-rectangle-4", "Unique Rectangle Type 4", Hard, Uniqueness;
    UniqueRectangle5 in unique_rectangle_5: "unique-rectangle-5", "Unique Rectangle Type 5", Hard, Uniqueness;
    UniqueRectangle6 in unique_rectangle_6: "unique-rectangle-6", "Unique Rectangle Type 6", Hard, Uniqueness;
    HiddenRectangle in hidden_rectangle: "hidden-rectangle", "Hidden Rectangle", Hard, Uniqueness;
    HiddenQuad in hidden_quad: "hidden-quad", "Hidden Quad", Hard, Subsets;
    Jellyfish in jellyfish: "jellyfish", "Jellyfish", Hard, Fish;
    FinnedXWing in finned_x_wing: "finned-x-wing", "Finned X-Wing", Expert, Fish;
    SashimiXWing in sashimi_x_wing: "sashimi-x-wing", "Sashimi X-Wing", Expert, Fish;
    SimpleColouring in simple_colouring: "simple-colouring", "Simple Colouring", Expert, Colouring;
    FinnedSwordfish in finned_swordfish: "finned-swordfish", "Finned Swordfish", Expert, Fish;
    SashimiSwordfish in sashimi_swordfish: "sashimi-swordfish", "Sashimi Swordfish", Expert, Fish;
    MultiColouring in multi_colouring: "multi-colouring", "Multi-Colouring", Expert, Colouring;
    XChain in x_chain: "x-chain", "X-Chain", Expert, Chains;
    XyChain in xy_chain: "xy-chain", "XY-Chain", Expert, Chains;
    FinnedJellyfish in finned_jellyfish: "finned-jellyfish", "Finned Jellyfish", Expert, Fish;
    SashimiJellyfish in sashimi_jellyfish: "sashimi-jellyfish", "Sashimi Jellyfish", Expert, Fish;
    SueDeCoq in sue_de_coq: "sue-de-coq", "Sue de Coq", Expert, Als;
    AicLoop in aic_loop: "aic-loop", "Alternating Inference Loop", Expert, Chains;
    Aic in aic: "aic", "Alternating Inference Chain", Expert, Chains;
    GroupedAicLoop in grouped_aic_loop: "grouped-aic-loop", "Grouped Loop", Expert, Chains;
    GroupedAic in grouped_aic: "grouped-aic", "Grouped Chain", Expert, Chains;
    AlsXz in als_xz: "als-xz", "ALS-XZ", Expert, Als;
    AlsXyWing in als_xy_wing: "als-xy-wing", "ALS-XY-Wing", Expert, Als;
    AlsChain in als_chain: "als-chain", "ALS Chain", Expert, Als;
    DeathBlossom in death_blossom: "death-blossom", "Death Blossom", Expert, Als;
    AlsAic in als_aic: "als-aic", "Chain with Almost Locked Sets", Extreme, Als;
    Nishio in nishio: "nishio", "Nishio", Extreme, Forcing;
    CellForcingChain in cell_forcing_chain: "cell-forcing-chain", "Cell Forcing Chain", Extreme, Forcing;
    RegionForcingChain in region_forcing_chain: "region-forcing-chain", "Region Forcing Chain", Extreme, Forcing;
    DynamicForcingChain in dynamic_forcing_chain: "dynamic-forcing-chain", "Dynamic Forcing Chain", Extreme, Forcing;
    NestedForcingChain in nested_forcing_chain: "nested-forcing-chain", "Nested Forcing Chain", Extreme, Forcing;
    CaseAnalysis in case_analysis: "case-analysis", "Case Analysis", Extreme, LastResort;
}
