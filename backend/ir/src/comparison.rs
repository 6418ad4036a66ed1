//! Comparisons.

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Relation {
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
}

impl Relation {
    pub fn negated(self) -> Self {
        match self {
            Self::Eq => Self::Ne,
            Self::Ne => Self::Eq,
            Self::Lt => Self::Ge,
            Self::Le => Self::Gt,
            Self::Gt => Self::Le,
            Self::Ge => Self::Lt,
        }
    }

    /// The relation that holds when the operands change places.
    pub fn swapped(self) -> Self {
        match self {
            Self::Eq | Self::Ne => self,
            Self::Lt => Self::Gt,
            Self::Le => Self::Ge,
            Self::Gt => Self::Lt,
            Self::Ge => Self::Le,
        }
    }

    pub fn holds(self, order: std::cmp::Ordering) -> bool {
        match self {
            Self::Eq => order.is_eq(),
            Self::Ne => order.is_ne(),
            Self::Lt => order.is_lt(),
            Self::Le => order.is_le(),
            Self::Gt => order.is_gt(),
            Self::Ge => order.is_ge(),
        }
    }

    pub fn is_equality(self) -> bool {
        matches!(self, Self::Eq | Self::Ne)
    }
}

/// A comparison of two integers or two references.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Test {
    pub relation: Relation,
    pub is_unsigned: bool,
}

impl Test {
    pub const EQ: Self = Self::signed(Relation::Eq);
    pub const NE: Self = Self::signed(Relation::Ne);

    pub const fn signed(relation: Relation) -> Self {
        Self { relation, is_unsigned: false }
    }

    pub const fn unsigned(relation: Relation) -> Self {
        Self { relation, is_unsigned: true }
    }

    pub fn negated(self) -> Self {
        Self { relation: self.relation.negated(), ..self }
    }
}
