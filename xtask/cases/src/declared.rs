//! The keys of `package.metadata.limits` and `package.metadata.judge`.

use crate::checker::style::Style;
use crate::compare::Comparison;
use board_run::files::FileName;
use board_run::manifest::Amount;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeclaredLimits {
    pub seconds: Option<Amount>,
    pub megabytes: Option<Amount>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct DeclaredJudge {
    pub compare: Option<Comparison>,
    pub tolerance: Option<Amount>,
    pub checker: Option<String>,
    pub checker_style: Option<Style>,
    pub input_file: Option<FileName>,
    pub output_file: Option<FileName>,
}
