//! Values that are read with no name or range.

use super::error::InputError;
use super::scanner::{is_space, Scanner};
use crate::geometry::Size;
use crate::plane::Point;

impl Scanner<'_> {
    /// Reads a value of the type that the program goes on to use.
    ///
    /// | Type | Reads |
    /// |---|---|
    /// | any integer | a whole number that fits it. Where nothing tells the type, Rust takes `i32`. |
    /// | `f64`, `f32` | a finite number |
    /// | `String` | a word |
    /// | `char` | the next character that is no white space, even inside a word |
    /// | [`Size`] | the number of rows, then of columns |
    /// | a tuple of up to six, or an array | each of its parts in turn |
    ///
    /// ```
    /// # use board_core::*;
    /// let mut input = Scanner::new("2 5 -7\nR12 x".as_bytes());
    /// let (size, change) = input.read()?;
    /// assert_eq!((size, change), (Size::rows_columns(2, 5), -7));
    /// assert_eq!(input.read::<(char, u8)>()?, ('R', 12));
    /// assert_eq!(
    ///     input.read::<u32>().unwrap_err().to_string(),
    ///     r#"line 2: expected a value (a whole number of type u32), found "x""#,
    /// );
    /// # Outcome::Ok(())
    /// ```
    pub fn read<T: Readable>(&mut self) -> Result<T, InputError> {
        T::read(self)
    }

    /// Reads `count` values, each as [`read`](Self::read) does.
    pub fn list<T: Readable>(&mut self, count: usize) -> Result<Vec<T>, InputError> {
        (0..count).map(|_| self.read()).collect()
    }
}

/// What [`Scanner::read`] can read. A type of your own reads its parts:
///
/// ```
/// # use board_core::*;
/// struct Road(usize, usize);
///
/// impl Readable for Road {
///     fn read(input: &mut Scanner) -> Result<Self, InputError> {
///         Ok(Road(input.read()?, input.read()?))
///     }
/// }
/// ```
pub trait Readable: Sized {
    /// Reads one value.
    fn read(input: &mut Scanner) -> Result<Self, InputError>;
}

macro_rules! whole_numbers {
    ($($number:ty)*) => {$(
        impl Readable for $number {
            #[inline(always)]
            fn read(input: &mut Scanner) -> Result<Self, InputError> {
                input.any_number("a value")
            }
        }
    )*};
}

whole_numbers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

/// A cell of [`Scanner::numbers`]. Bytes are left out, as `b'1'` would compile on them and mean 49.
pub trait NumberButNotU8: Readable {}

macro_rules! cells {
    ($($number:ty)*) => {$(impl NumberButNotU8 for $number {})*};
}

cells!(i8 i16 i32 i64 i128 isize u16 u32 u64 u128 usize f32 f64 char);

macro_rules! decimals {
    ($($number:ty)*) => {$(
        impl Readable for $number {
            fn read(input: &mut Scanner) -> Result<Self, InputError> {
                input.parse(&"a number", |token| token.parse().ok().filter(|number: &Self| number.is_finite()))
            }
        }
    )*};
}

decimals!(f32 f64);

/// Invalid bytes are refused, since two different words of them would read the same.
impl Readable for String {
    fn read(input: &mut Scanner) -> Result<Self, InputError> {
        input.token("a word in UTF-8", |word| (!word.contains(char::REPLACEMENT_CHARACTER)).then(|| word.to_owned()))
    }
}

impl Readable for char {
    fn read(input: &mut Scanner) -> Result<Self, InputError> {
        input.has_given_text = true;
        input.skip(is_space)?;
        let length = input.ahead().chars().next().map_or(0, char::len_utf8);
        let (place, text) = (input.place, input.take(length));
        let symbol = text.parse().ok().filter(|&symbol| symbol != char::REPLACEMENT_CHARACTER);
        symbol.ok_or_else(|| place.unexpected(&"a character in UTF-8", text))
    }
}

impl Readable for Size {
    fn read(input: &mut Scanner) -> Result<Self, InputError> {
        let height = input.parse(&"the number of rows", |token| token.parse().ok())?;
        let width = input.parse(&"the number of columns", |token| token.parse().ok())?;
        Ok(Size { width, height })
    }
}

/// As `x y`.
impl Readable for Point {
    fn read(input: &mut Scanner) -> Result<Self, InputError> {
        Ok(Point::new(input.read()?, input.read()?))
    }
}

impl<T: Readable, const N: usize> Readable for [T; N] {
    #[inline]
    fn read(input: &mut Scanner) -> Result<Self, InputError> {
        let mut values = [(); N].map(|()| None);
        for value in &mut values {
            *value = Some(input.read()?);
        }
        Ok(values.map(|value| value.expect("each has been read")))
    }
}

macro_rules! tuples {
    ($(($($part:ident)*))*) => {$(
        impl<$($part: Readable),*> Readable for ($($part,)*) {
            #[inline]
            fn read(input: &mut Scanner) -> Result<Self, InputError> {
                Ok(($(input.read::<$part>()?,)*))
            }
        }
    )*};
}

tuples!((A) (A B) (A B C) (A B C D) (A B C D E) (A B C D E F));
