from .claims import Claim
from .conflicts import ConflictError
from .proof import Group, LookUp, Proof, Step
from .proving import explain
from .strings import count_strings
from .verdicts import Verdict, check_claim

__all__ = [
    "Claim",
    "ConflictError",
    "Group",
    "LookUp",
    "Proof",
    "Step",
    "Verdict",
    "check_claim",
    "count_strings",
    "explain",
]
